command-join = Siéntate en la mesa de este canal
command-leave = Levántate de la mesa
lobby-ante = La entrada es de **{ chips }**.
lobby =
    De { $fewest } a { $most }. Empieza quien quiera.
    Cierra si nadie llega en { $minutes } min.
joined = 🪑 { $player }
lobby-closed = La sala se ha cerrado. Si había entradas, se han devuelto.
on-a-break = { $player } está descansando y recupera su entrada.
button-join = Sentarme
button-start = Empezar
button-leave = Salir
button-rematch = Revancha
lobby-join-for = { button-join } · { $chips }
lobby-rematch-for = { button-rematch } · { $chips }
no-ante-with-computers = En una mesa con máquinas no se juegan fichas. Quita la entrada o las máquinas.
no-too-many-computers = En esta mesa caben { $most } máquinas como mucho.
no-table-busy = La mesa de este canal está ocupada. `/{ -game } table` la muestra. Espera a que termine, o juega en otro canal.
no-already-seated = Ya tienes asiento. `/{ -game } table` muestra la mesa.
no-not-seated = No estás en esta mesa. `/{ -game } join` te da un asiento.
no-already-started = La partida ya ha empezado, así que no puede entrar nadie más. Puedes jugar en otro canal.
no-leaving-the-lobby-now = La partida está en marcha y salir ahora es abandonarla, así que sigues en la mesa. Con `/{ -game } leave` sales de todos modos.
no-table-full = Los { $seats } asientos están ocupados. Puedes jugar en otro canal.
no-not-started = La partida no ha empezado. `/{ -game } join` te da un asiento y `/{ -game } deal` la empieza.
no-join-first = Solo puede empezar quien tiene asiento. `/{ -game } join` te da uno.
no-too-few-players = Hacen falta al menos { $players-needed } participantes. Espera a que se siente alguien.
