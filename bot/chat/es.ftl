## Commands

help = A qué puedes jugar aquí, y cómo
chips-commands = Tus fichas de juego
chips-balance = Cuántas fichas tienes
chips-daily = Recoge las fichas gratis de hoy
chips-give = Regala fichas a otra persona
    .player = Quién las recibe
    .amount = Cuántas: 100, 1k, mitad, todo
chips-history = Todos los movimientos de tus fichas
chips-top = Quién tiene más fichas aquí
chips-break = Descansa de las apuestas en este servidor. No se puede acortar
    .hours = Durante cuántas horas
privacy-commands = Lo que Tapete guarda sobre ti
privacy-policy = Qué se guarda, para qué y cuánto tiempo
privacy-export = Recibe una copia de todo lo que se guarda sobre ti
privacy-forget = Borra todo lo que se guarda sobre ti
house-commands = Los ajustes del servidor, para quien puede gestionarlo
house-show = Mira los ajustes
house-channels = Elige dónde se puede jugar
    .change = Añade un canal a la lista, quita uno o permite todos
    .channel = Qué canal o categoría; este canal si no lo indicas
house-bets = Fija la apuesta mínima y la máxima
    .smallest = La apuesta mínima
    .largest = La apuesta máxima, o 0 para no poner límite
house-chips = Fija las fichas iniciales y las diarias
    .starting = Fichas para quien empieza
    .daily = Fichas de cada día, o 0 para no dar ninguna
house-gifts = Permite o impide los regalos, y con ellos los retos con apuesta y las mesas con bote
    .switch = Sí o no
house-betting = Permite o impide las apuestas, en general o para un canal o un rol; los juegos sin fichas siguen
    .switch = Sí, no, o solo para el rol
    .channel = Solo en este canal o categoría
    .role = Solo para este rol
house-clock = Fija cuánto puede durar un turno
    .game = De qué juego
    .seconds = Segundos por turno
house-language = Fija el idioma de las mesas compartidas
    .language = Qué idioma
house-close = Cierra las mesas de este canal y reparte sus fichas
    .game = Solo las de este juego
house-grant = Da fichas de la casa a alguien
    .player = Quién las recibe
    .amount = Cuántas
    .reason = Por qué; se verá en su historial
house-take = Retira fichas a alguien
    .player = Quién las pierde
    .amount = Cuántas: 100, mitad, todo
    .reason = Por qué; se verá en su historial
house-season = Empieza otra temporada, con todo el mundo de vuelta a las fichas iniciales
house-history = Cada cambio en las fichas de alguien, y la mesa donde ocurrió
    .player = De quién
house-stats = A qué se juega aquí, y de dónde salen y adónde van las fichas
top = Quién ha ganado más jugando
    .game = Solo este juego
    .period = Esta semana, si no dices otra cosa
profile = El historial, las puntuaciones y los títulos de alguien
    .player = De quién; el tuyo si no lo indicas
night-commands = Noches de juegos, con clasificación y podio
night-start = Empieza una noche de juegos, ahora o más tarde. Requiere Gestionar servidor
    .hours = Cuánto dura; 3 horas si no lo indicas
    .prize = Fichas de la casa para quien gane
    .starts = Cuándo, como 90m, 20:00 o viernes 8pm; ahora si no lo indicas
    .weekly = Si se repite cada semana a esa hora
night-standings = Cómo va la noche de juegos
night-end = Termina ya la noche de juegos, o anula una prevista. Requiere Gestionar servidor
night-winners = Quién ganó las noches y temporadas anteriores
house-game = Activa o desactiva un juego, en general o en un canal
    .game = Qué juego
    .switch = Sí o no
    .channel = Solo en este canal o categoría
house-timezone = Elige la zona horaria en la que se leen las horas
    .zone = Una ciudad o una zona, como Madrid o America/Bogota
house-unseat = Saca a alguien de las mesas y del torneo de este canal, como si se hubiera ido
    .player = A quién
night-league = La suma de las noches de juegos de esta temporada
tournament-commands = Torneos de hasta 128 personas
tournament-open = Abre la inscripción de un torneo en este canal
    .game = Qué juego
    .entry = Fichas que pone cada cual para los premios; ninguna si no lo indicas
    .prize = Fichas que añade la casa. Requiere Gestionar servidor
    .starts = Cuándo empieza solo, como 90m, 20:00 o viernes 8pm
tournament-join = Apúntate al torneo de este canal
tournament-leave = Deja el torneo de este canal
tournament-start = Empieza ya el torneo. Para quien lo abrió o administra el servidor
tournament-standings = Cómo va el torneo de este canal, y dónde juegas
tournament-cancel = Anula el torneo y devuelve todas las entradas
choice-only = solo
tables = Tus partidas aquí, y dónde te toca
house-test = Prueba en este canal todo lo que el bot necesita de Discord
pace-option = En vivo, o lenta con un día por jugada; en vivo si no lo indicas
choice-live = en vivo
choice-slow = lenta
choice-week = semana
choice-season = temporada
choice-all = desde siempre
choice-on = sí
choice-off = no
choice-add = añadir
choice-remove = quitar
choice-everywhere = todos
choice-server = el del servidor
choice-english = inglés
choice-spanish = español

## Tables

cannot-post = El bot no puede escribir en este canal, así que no avisa a nadie de su turno, y quizá no muestre que uno se agota. Aun así cuenta: **toca cualquier botón de la mesa** para ver cómo va. Un administrador puede añadir el bot o permitirle Ver canal, Enviar mensajes, Enviar mensajes en hilos e Insertar enlaces. En un hilo privado, menciona al bot para que entre.
table-moved = -# { $game } · [la mesa sigue más abajo]({ $link })
table-link = [Ir a la mesa]({ $link })
move-made = Hecho.
you-joined = Te has sentado a la mesa.
you-left = Has dejado la mesa.
lobby-remove-whom = ¿A quién quieres sacar? Recupera su entrada, si la hay, y no puede volver a esta sala.
lobby-removed = Has sacado a { $name }.
forced-private = Este servidor no te deja usar tus propias aplicaciones en público, así que solo tú ves esa mesa. Puedes jugar a solas o contra el ordenador. Para jugar con más gente, quien administra puede añadir el bot o permitir Usar aplicaciones externas.
tables-title = Tus partidas
tables-none = No tienes ninguna partida aquí. Empieza una con `/help`.
tables-your-turn = **Te toca**, plazo: { $when }
tables-show-button = Ver { $number }
ask-for-amount = ¿Cuántas fichas?
ask-for-integer = ¿Qué número?
ask-range = De { $least } a { $most }
ask-examples = 25, 2k, mitad o todo
no-bad-number = Tiene que ser un número entero de { $least } a { $most }.
cancel-button = Cancelar
instead-button = Abandonar esa y jugar esta
cancelled = No se ha cambiado nada.
closing-title = { $game } · mesa cerrada
closings-title = { $tables } mesas cerradas
closing-seated = Jugaban: { $players }.
closing-paid = Se ha pagado: { $shares }
closing =
    .season = Ha empezado una temporada nueva, así que aquí se acaba el juego.
    .restore = Se ha restaurado una copia de seguridad del bot, así que aquí se acaba el juego.
    .update = Las reglas han cambiado con una actualización, así que aquí se acaba el juego.
    .fault = Las reglas del juego han fallado, así que aquí se acaba el juego.
    .game-off = Este juego se ha desactivado aquí, así que la partida ha terminado.
    .called-off = El torneo se ha anulado, así que la partida ha terminado.

## What every game has, unless its own catalogue says it otherwise

command-rules = Cómo se juega: { $game }
command-table = Muestra tu mesa en este canal
command-hand = Mira tus cartas y tus jugadas, en privado
command-verify = Comprueba que una baraja ya usada se barajó limpiamente
    .hand = El número de la baraja; la última si no lo indicas
past-command = Repasa una mano o una partida reciente, jugada a jugada
    .hand = El número del reparto, como en #3; el último si no lo indicas
past-command-unsealed = Repasa una partida reciente, jugada a jugada
    .hand = Cuántas partidas atrás en este canal; 1 es la última
past-file-ready = Aquí tienes la partida, para abrirla con otros programas.
past-menu = Abre la mano que hay tras un cambio
past-entry = { $sign }{ $chips } → { $balance } · { $game }
command-top = Mira quién juega mejor en este servidor
ranking-title = { $game } · clasificación
ranking-row = { $place }\. { $name } · { $points } (ganadas: { $won }, perdidas: { $lost })
ranking-empty = Aquí nadie tiene puntos todavía.
rated = { $player } tiene ahora { $points } puntos.
unrated = No puntúa: solo lo hacen las { $count } primeras partidas del día de cada pareja.
no-rated-games-left = No puntúa: a una de las dos personas no le quedan partidas puntuables hoy.
not-counted = Hubo muy pocas jugadas para que cuente como victoria.
partly-counted = { $count ->
        [one] Una persona hizo muy pocas jugadas, así que ganarle no cuenta.
       *[other] { $count } personas hicieron muy pocas jugadas, así que ganarles no cuenta.
    }
sure = ¿Seguro?
no-no-table = No tienes mesa de este juego en este canal. `/help` explica cómo empezar una.
no-no-hand = No tienes cartas en esta mesa.
face-down-card = una carta boca abajo
no-unreadable-move = Eso no es una jugada. Indica fila y columna, como `3 4`, u origen y destino, como `8 1 7 2`.
no-unreadable-card = Eso no es una carta. Prueba con `7 corazones`, `Q♠` o `reina de picas`, o elige una de las sugerencias.
no-such-seat = No hay nadie con ese nombre en esta mesa. Elige una de las sugerencias.
no-ambiguous-words = Eso puede ser más de una jugada. ¿Cuál quieres: { $moves }?
no-illegal-words = Esa jugada no es posible ahora. Las más parecidas que sí lo son: { $moves }.
no-unreadable-words = Eso no se entiende como jugada. Escribe una como { $moves }, o elige una de las sugerencias.
no-unreadable-units = { no-amount-unreadable }
no-such-item = Escribe solo lo que hay para elegir, separado por espacios: { $items }.
no-item-too-often = Has puesto alguno más veces de las que está: { $items }.
pick-none = ninguno | ninguna | nada | 0
no-pick-between = Elige entre { $least } y { $most }.
no-ambiguous-seat = Eso puede ser más de una persona. Escribe más del nombre, o elige una de las sugerencias.
no-ambiguous-card = Eso puede ser más de una carta. Escríbela entera, como `reina de picas`, o elige una de las sugerencias.
no-card-without-suit = A esa carta le falta el palo, como en `7♥` o `siete de corazones`.
no-deck-hides-hands = Esa baraja descubriría todas las manos, así que solo se puede comprobar un día después de jugarla: { $until }.

## Help

help-title = Tapete
help-pick = Juegos de mesa para este canal, a solas o en compañía. Elige uno:
help-no-games = Aquí no se puede jugar a nada. Prueba en otro canal, o pregunta a quien administra el servidor.
help-menu = Elige un juego
help-more-button = Más juegos
help-chips-button = Fichas y más
help-rules-button = Todas las reglas
help-back-button = Otros juegos
help-rest =
    {""}**Fichas**
    Son de juego: no se compran ni se canjean. `/chips balance` muestra las tuyas y `/chips daily` te da más. También tienes `/chips give`, `/chips history`, `/chips top` y, para descansar, `/chips break`.

    {""}**Quién va ganando**
    `/top` ordena por lo ganado jugando y `/profile` muestra tu historial.

    Tus partidas: `/tables`. Tus datos: `/privacy policy`.
help-in-a-server =
    {""}**En este servidor**
    En una noche de juegos, mira `/night standings` y `/night league`. `/tournament open` reúne hasta 128 personas. Para administrar: `/house show`.

## Chips

chips = { $chips ->
        [one] 1 ficha
       *[other] { $chips } fichas
    }
balance-is = Tienes **{ chips }**.
balance-at-tables = En las mesas tienes { chips } más.
daily-button = Recoger { chips }
daily-claimed = Aquí va el regalo de hoy: **{ chips }**. Ahora tienes { $balance }. Vuelve { $until }.
break-taken = Estás descansando de las apuestas en este servidor. El descanso termina { $until }.
gift-title = Un regalo
gift-made = **{ $giver }** ha regalado { chips } a **{ $receiver }**.
top-title = Más fichas · temporada { $season }
top-row = { $place }\. { $name } · { $chips }
history-title = Tus fichas · página { $page }
history-empty = Aquí no hay nada.
history-row = **{ $sign }{ $chips }** → { $balance } · { $why } · { $when }
history-row-collected = Cobro de **{ $chips }** → { $balance } · { $why } · { $when }
history-newer = Más recientes
history-older = Más antiguos
reason-welcome = Fichas iniciales
reason-daily = Fichas diarias
reason-gift-from = Regalo de { $name }
reason-gift-to = Regalo para { $name }
reason-grant = Concedidas por la administración
reason-take = Retiradas por la administración
reason-season = Nueva temporada
reason-prize = Premios de noches de juegos
reason-tournament-entry = Entrada de torneo
reason-entry-refund = Entrada de torneo devuelta
reason-tournament-prize = Premio de torneo
reason-erased = Cuentas borradas
reason-bet = apuesta
reason-ante = entrada
reason-stake = apuesta del reto
reason-win = premio, incluida la apuesta si la hubo
reason-refund = fichas devueltas
reason-closed = mesa cerrada

## The house

house-title = Normas de la casa · temporada { $season }
house-footer = Un cambio nunca altera una mano en juego.
house-settings =
    {""}**Canales:** { $channels } `/house channels`
    {""}**Apuestas:** mínimo { $smallest_bet }, máximo { $largest_bet } `/house bets`
    {""}**Fichas:** { $starting_chips } al empezar, { $daily_chips } al día `/house chips`
    {""}**Regalos, retos con apuesta y botes:** { $gifts } `/house gifts`
    {""}**Se puede apostar:** { $betting } `/house betting`{ $exceptions }
    {""}**Juegos desactivados:** `/house game` { $games_off }
    {""}**Tiempo por turno:** { $clocks } `/house clock`
    {""}**Idioma:** { $language } `/house language`
    {""}**Zona horaria:** { $timezone } `/house timezone`

    También tienes `/house close`, `/house unseat`, `/house grant`, `/house take`, `/house season`, `/house history`, `/house stats`, `/house test`, `/night start` y `/tournament open`.
house-all-channels = todos
house-none = ninguno
house-exception =
    .no_betting_in = ↳ No en { $value }
    .no_betting_for = ↳ No para { $value }
    .betting_only_for = ↳ Solo { $value }
house-game-off = ↳ { $game }, en todo el servidor
house-game-off-in = ↳ { $game }, en { $channels }
house-unseated = Has sacado a **{ $name }** del juego aquí, como si se hubiera ido.
house-clocks = { $unusual ->
        [none] { $seconds } s
       *[other] { $unusual }, los demás { $seconds } s
    }
house-lists-menu = Ver una lista entera
house-list =
    .no_betting_in = Canales sin apuestas
    .no_betting_for = Roles que no pueden apostar
    .game = Dónde está desactivado { $game }
house-no-limit = sin límite
house-clock-is = { $game } { $seconds } s
house-closed-title = Cerrado por la administración
house-closed = { $tables ->
        [one] Se ha cerrado una mesa
       *[other] Se han cerrado { $tables } mesas
    } en este canal. Reparto: { chips }.
house-granted = Has dado { chips } a { $name } ({ $reason }). Ahora tiene { $balance }.
house-took = Has retirado { chips } a { $name } ({ $reason }). Ahora tiene { $balance }.
house-off-the-rankings = No está en este servidor, así que queda fuera de las clasificaciones hasta que vuelva a jugar aquí.
season-warning = Una temporada nueva anula los torneos, cierra todas las mesas del servidor y deja a todo el mundo con { chips }. La liga vuelve a empezar, y una noche en curso cuenta para la anterior. Los descansos, los historiales, las puntuaciones y las rachas se conservan. No se puede deshacer.
season-button = Empezar la temporada { $season }
season-title = Temporada { $season }
season-begun = Empieza una temporada nueva. Se han cerrado todas las mesas y todo el mundo tiene { chips }.
ledger-title = Movimientos · página { $page }
ledger-table = Mesa `{ $table }`
ledger-admin = Por { $name }
stats-title = El servidor en cifras
stats-game =
    {""}**{ $game }**
    Esta semana: { $recent ->
        [one] 1 partida
       *[other] { $recent } partidas
    }, { $active ->
        [one] 1 persona
       *[other] { $active } personas
    }
    En total: { $plays ->
        [one] 1 partida
       *[other] { $plays } partidas
    }, { $players ->
        [one] 1 persona
       *[other] { $players } personas
    }
stats-no-games = Nadie ha terminado aún una mano ni una partida.
stats-sources = **De dónde salen las fichas**
stats-sinks = **Adónde van las fichas**
stats-flow = { $why } · { $chips }
stats-chips = Entre cuentas y mesas hay **{ chips }**.
log-button = Quién hizo qué
log-title = Quién hizo qué · página { $page }
log-row = { $admin } { $what } · { $when }
log-action =
    .settings = cambió { $settings }
    .grant = dio { chips } a { $name }
    .take = retiró { chips } a { $name }
    .close = cerró mesas en { $channel } ({ $tables })
    .season = empezó la temporada { $number }
    .night-start = empezó la noche { $number } (premio: { $chips })
    .night-end = terminó la noche { $number }
    .night-plan = programó una noche para el { $starts } (premio: { $chips })
    .night-unplan = anuló la noche del { $starts }
    .unseat = sacó a { $name } del juego en { $channel }
    .tournament-open = abrió el torneo { $number } (premio: { $chips })
    .tournament-cancel = anuló el torneo { $number }
log-setting =
    .channels = los canales: { $value }
    .smallest_bet = la apuesta mínima: { $value }
    .largest_bet = la apuesta máxima: { $value }
    .starting_chips = las fichas iniciales: { $value }
    .daily_chips = las fichas diarias: { $value }
    .gifts = los regalos: { $value }
    .betting = las apuestas: { $value }
    .clocks = el tiempo por turno: { $value }
    .language = el idioma: { $value }
    .games_off = juegos desactivados: { $value }
    .no_betting_in = sin apuestas en: { $value }
    .no_betting_for = sin apuestas para: { $value }
    .betting_only_for = apuestas solo para: { $value }
    .timezone = zona horaria: { $value }

## The first minute

welcome = Juegos de mesa para este servidor, a solas o en compañía. Pulsa **Jugar**, o escribe `/help` en cualquier canal. Para administrar: `/house test` comprueba que todo funciona aquí, y `/house show` tiene los ajustes.
welcome-button = Jugar
checkup-title = Prueba de Tapete
checkup-begun = Probando este canal…
checkup-under-way = Esto es una prueba, y desaparece enseguida.
checkup-ping = { $player }, esto es un aviso de prueba.
checkup-edited = Prueba de Tapete, editada
checkup-of =
    .private = Una respuesta privada
    .token = Editar una respuesta
    .post = Publicar una mesa
    .edit = Editar una mesa antigua
    .ping = Un aviso
    .faces = Las caras de las cartas
    .thread = Un hilo, para torneos
    .file = Enviar un archivo
checkup-remedy =
    .not-invited = El servidor tiene los comandos sin el bot. [Invítalo]({ $link }).
    .may-not-post = En los permisos de este canal, dale al bot Ver canal, Enviar mensajes (también en hilos) e Insertar enlaces. En un hilo privado, menciona al bot para que entre.
    .may-not-thread = Dale aquí al bot Crear hilos públicos y Enviar mensajes en hilos.
    .may-not-attach = Permite aquí Adjuntar archivos, o usa `/privacy export` en un mensaje directo.
    .no-threads-here = Este tipo de canal no tiene. Organiza los torneos en un canal de texto.
    .not-private = Discord la mostró a todo el mundo. No juegues con cartas ocultas, y avisa a quien aloja el bot.
    .no-ping = Discord no contó la mención, así que nadie recibe el aviso de su turno. Díselo a quien aloja el bot.
    .faces-missing = Faltan por subir: { $code }. Esas se ven como texto. El primer arranque tarda unos minutos; después, el registro del bot dice por qué.
    .faces-unknown = Discord no las conoce, así que las cartas se ven como texto. Quien aloja el bot puede reiniciarlo para subirlas.
    .no-answer = Discord iba lento o falló. Prueba otra vez en un minuto.
    .refused = Discord lo rechazó, con el código { $code }. Revisa AutoMod y los permisos del bot aquí.
checkup-sound = **Aquí funciona todo.**
checkup-unsound = Arregla lo que tiene ❌ y repite la prueba. Lo que tiene ➖ no se pudo probar.
checkup-see =
    Deberías ver tres cartas:
    { $cards }
checkup-heard = El aviso ya se ha borrado, así que quizá solo se vio un momento.
checkup-in-a-thread = Este hilo era una prueba, y se puede borrar.
checkup-archived = El hilo de la prueba queda archivado, porque borrarlo requiere Gestionar hilos.
checkup-untidy = Parte de la prueba no se pudo quitar. Puedes borrarla.

## Rankings, profiles and game nights

net-chips = { $change ->
        [won] +{ $chips }
        [lost] −{ $chips }
       *[even] ±0
    }
not-ranked = { $name } aún no tiene puesto aquí.
winnings-title = Ganado jugando
winnings-period =
    .week = { $heading } · esta semana
    .season = { $heading } · temporada { $season }
    .all = { $heading } · desde siempre
winnings-row = { $place }\. { $name } · { $net }{ $wins ->
        [0] {""}
        [1] {" "}· ganó 1
       *[other] {" "}· ganó { $wins }
    }
winnings-empty = Nadie ha jugado todavía. En `/help` están los juegos.
winnings-footer = Fichas ganadas jugando, menos las regaladas. Los premios de la casa no cuentan.
ratings-button = Puntuaciones
profile-title = Perfil
profile-of = { $name } · { chips }
profile-chart = Entre { $lowest } y { $highest }, desde { $when }
profile-titles =
    .night = { $count ->
        [1] 1 noche
       *[other] { $count } noches
    }
    .season = { $count ->
        [1] 1 temporada
       *[other] { $count } temporadas
    }
profile-best = Mayor ganancia: { $chips } en { $game }
profile-record =
    .games = ganó { $wins } de { $count }
    .rating = { $points } puntos
    .hands = { $count ->
        [1] 1 mano
       *[other] { $count } manos
    }
    .practice = ganó { $wins } de { $count } contra la máquina
    .uncounted = { $count } sin contar
profile-empty = Aún no ha terminado ninguna partida.
season-champions = **Podio de la temporada { $season }**
season-podium-row = { $medal } { $name } · { $net }
night-title = Noche de juegos { $number }
night-ends = Termina { $until }.
night-ended = Terminó { $until }.
night-prize = Premio: **{ chips }**
night-rules = Termina una partida con otras personas y suma **un punto por cada una a la que ganes**, hasta tres de la misma. Quien abandona sin apenas jugar no da puntos. Las fichas ganadas deshacen los empates. En `/help` están los juegos.
night-standings-button = Clasificación
night-points = { $points ->
        [1] 1 pto.
       *[other] { $points } ptos.
    }
night-row = { $place }\. { $name } · { night-points } · { $net }
night-empty = Nadie ha terminado una partida.
night-podium-title = Noche de juegos { $number } · podio
night-podium-row = { $medal } { $name } · { night-points } · { $net }
night-no-winner = Nadie salió ganando, así que esta noche queda desierta.
night-paid = { $winners ->
        [1] Quien gana se lleva **{ chips }**.
       *[other] Empatan { $winners } personas, y cada una se lleva **{ chips }**.
    }
night-attendance = Jugaron: { $players }. Ya habían venido: { $regulars }.
night-waits = La noche ha terminado, y su podio espera hasta una hora al torneo en juego. Con otro `/night end` se publica ya.
night-coming-title = Se acerca una noche de juegos
night-starts = Empieza el { $when } y dura { $hours } h.
night-weekly = Se repite cada semana, a las { $time } de { $zone }.
night-next = La próxima noche es el { $when }.
night-plans-button = Noches previstas
night-no-plans = No hay ninguna noche prevista. `/night start` programa una, con `starts`.
night-plan-row = { $number }\. { $when } · { $channel }{ $weekly ->
        [0] {""}
       *[other] {" "}· cada semana
    }
night-plan-off-button = Anular { $number }
night-plan-off = Esa noche queda anulada, y también sus repeticiones.
times-are-read-in = Las horas se leen en { $zone }. Quien administra puede cambiarlo con /house timezone.
league-title = Liga · temporada { $season }
league-empty = Aún no se ha jugado en ninguna noche de esta temporada.
league-footer = La suma de los puntos de las noches de esta temporada.
past-nights-button = Noches pasadas
past-night-row =
    {""}**Noche { $number }** · { $when }
    ↳ { night-attendance }
winners-title = Palmarés
winners-empty = Nadie ha ganado aún una noche ni una temporada.
winner-of =
    .night = 🌙 Noche { $number } · { $name } · { night-points } · { $when }
    .season = 🏆 Temporada { $number } · { $name } · { $net } · { $when }

## Tournaments

tournament-title = 🏆 { $game } · torneo { $number }
tournament-thread = { $game } { $number } · mesa { $table }
tournament-starts = Empieza el { $when }.
tournament-waits = Empieza cuando { $name } o quien administra use `/tournament start`. Si no, se anula el { $when }.
tournament-entry = { $chips ->
        [0] La entrada es gratis.
       *[other] Entrada: **{ chips }**
    }
tournament-share = { $medal } { $chips }
tournament-prizes = Premios: { $prizes }
tournament-prizes-so-far =
    Premios por ahora:
    { $prizes }
tournament-field = { $count ->
        [0] Aún no se ha apuntado nadie.
       *[other] Participan ({ $count }): { $players }
    }
tournament-round = **Ronda { $number }** · { $count } de { $entrants }
tournament-final = **La final** · { $count } de { $entrants }
tournament-table = Mesa { $number }
tournament-bye = ✅ { $name } pasa sin jugar.
tournament-being-laid = ⏳ Mesas por abrir: { $count }
tournament-through = { $count ->
        [0] No pasa nadie.
        [one] Pasa { $players }.
       *[other] Pasan { $players }.
    }
tournament-through-by-lot = { tournament-through } Un empate se decidió por sorteo.
tournament-won-by-lot = Tras dos empates, gana { $name } por sorteo.
tournament-place = { $mark } { $players }{ $chips ->
        [0] {""}
       *[other] {" "}· cobra { $chips }{ $count ->
            [one] {""}
           *[other] {" "}cada cual
        }
    }
tournament-played = Participantes: { $count }.
tournament-off =
    .cancelled = El torneo se ha anulado.
    .too-few = A la hora de empezar faltaba gente que pudiera pagar, así que se anula.
    .lapsed = Nadie lo empezó en un día, así que se anula.
    .house = Las normas de la casa ya no lo permiten, así que se anula.
    .season = Ha empezado una temporada nueva, así que se anula.
    .update = Su juego ya no está, así que se anula.
    .stuck = Una de sus mesas no se pudo terminar, así que se anula.
    .no-threads = Discord rechazó un hilo aquí, así que se anula. El bot necesita Crear hilos públicos, y el servidor, sitio para más hilos.
tournament-refunded = Se han devuelto todas las entradas.
tournament-own =
    .entered = Te has apuntado.
    .playing = Tu mesa está en { $channel }.
    .waiting = Sigues en el torneo, y te avisaremos para tu próxima mesa.
    .out = Ya no sigues en el torneo.
    .placed = Tu puesto: **{ $place }**
    .turned-away = Al empezar no podías jugar con fichas, así que recuperaste tu entrada.
as-of = Así estaba cuando preguntaste.
tournament-call = { $players }: la mesa está lista.
tournament-go-on = { $count ->
        [one] Pasa quien gane.
       *[other] Pasan los { $count } mejores, pero nadie que pierda su asiento.
    }
tournament-is-final = Es la final.
tournament-replay = Tras el empate se juega otra vez, con los lados cambiados. Otro empate se decide por sorteo.
tournament-back = Esta mesa ha terminado. El torneo está en { $channel }.
tournament-join-button = { $chips ->
        [0] Entrar
       *[other] Entrar · { $chips }
    }
tournament-leave-button = Salir
tournament-more-button = Más…
tournament-start-button = Empezar ya
tournament-cancel-button = Anularlo
tournament-forfeit-button = Abandonar
tournament-opened = La inscripción está abierta en este canal. Para jugar tú también, pulsa Entrar allí.
tournament-joined = { $chips ->
        [0] Te has apuntado.
       *[other] Te has apuntado, por { chips }. Si sales antes de que empiece, las recuperas.
    } Te avisaremos cuando tengas mesa.
tournament-left = { $chips ->
        [0] Has dejado el torneo.
       *[other] Has dejado el torneo y recuperas { chips }.
    }
tournament-forbidden = ⛔ Las normas de la casa ya no lo permiten. Si no cambian, se anula: { $when }. Si sales, recuperas ya tu entrada.
tournament-turned-away = { $count ->
        [1] Una persona ya no podía jugar con fichas, y recupera su entrada.
       *[other] { $count } personas ya no podían jugar con fichas, y recuperan su entrada.
    }
no-table-in-a-thread = Estás jugando un torneo, y tu mesa está en { $channels }.
tournament-begun = Ha empezado, con { $count } participantes. Cada cual recibe ahora el aviso de su mesa.
tournament-cancel-warning = Esto termina el torneo sin que gane nadie, y devuelve todas las entradas.

## Privacy

policy-title = Política de privacidad
policy-text =
    {""}**Qué se guarda.** En cada servidor o chat donde juegas, o donde alguien te regala fichas o te reta: tu id de Discord, tu nombre visible y los ids de tus roles, tus fichas y su historial, tus jugadas y palabras de corte, tu descanso si lo hay, los torneos que abres o a los que te apuntas, tus resultados y con quién has jugado últimamente, tus clasificaciones, puntuaciones y títulos, y tus datos de juego, como el estilo del tablero. Si administras el servidor, también tu id y tu nombre junto a lo que haces como tal. Los demás miembros pueden ver tu `/profile` y tus puestos, y quien administra un servidor, el historial de tus fichas en él. Tapete no puede leer mensajes. Los datos solo sirven para llevar las partidas y los custodia quien aloja este bot.

    {""}**Cuánto tiempo.** Las jugadas de una mesa se borran { $logs } días después de que termine, y sus resultados se conservan. Para mantener al día tus mensajes de una mesa, se guardan un cuarto de hora sus ids, tu idioma y la clave que da Discord para editarlos. Todos los datos de un servidor se borran { $removed } días después de que expulse al bot, y los de un chat cuando se borra la última persona que jugó en él.

    {""}**Tus opciones.** `/privacy export` te da una copia. `/privacy forget` te borra de todos los servidores.

    {""}**Qué queda tras el borrado.** Las transferencias, las jugadas, los resultados, los torneos y los títulos quedan bajo un número que ya no lleva a ti, para que cuadren las fichas de los demás. Lo que hiciste al administrar queda sin tu id ni tu nombre. Una palabra de corte queda con su baraja, que no se puede comprobar sin ella, hasta que se borran las jugadas de esa mesa. Para que borrarse no dé otras fichas iniciales ni acabe con un descanso, se guarda { $erased } días un hash de tu id y el del servidor, con la hora de tus últimas fichas diarias y el final del descanso. Para que tampoco dé más partidas puntuables ni otro primer intento en un problema, se guarda un hash de tu id hasta la medianoche UTC. Las copias de seguridad conservan datos antiguos hasta que quien aloja el bot las borra.
export-ready = Esto es todo lo que Tapete guarda sobre ti, de todos los servidores.
forget-warning = Esto borra tus fichas, tu historial, tus clasificaciones, tus puntuaciones, tus títulos y tus rachas **en todos los servidores**, y abandonas todas tus mesas y torneos. No se puede deshacer. Si vuelves antes de { $erased } días no recibirás fichas iniciales, y un descanso seguirá en pie. Hasta la medianoche UTC, tus partidas no puntúan, no sumas puntos en una noche de juegos y el problema del día es solo de práctica.
forget-button = Borrarlo todo
forget-done = Tus datos se han borrado. Cualquier otro comando de juego o de fichas te abrirá una cuenta nueva y vacía.

## Refusals

already-done = Eso ya estaba hecho, y ha contado una sola vez.
error-rules = Las reglas del juego han fallado, así que la jugada no cuenta y no se han movido fichas. Si se repite, da esta referencia a quien aloja el bot: `{ $reference }`
error-store = El bot no ha podido acceder a su base de datos. Mira la mesa o tu saldo dentro de un momento, antes de volver a intentarlo. Referencia: `{ $reference }`
error-other = Algo ha fallado en el bot. Mira la mesa o tu saldo antes de volver a intentarlo. Referencia: `{ $reference }`
no-busy = El bot está muy ocupado y no ha hecho nada. Vuelve a intentarlo en unos segundos.
no-restarting = El bot se está reiniciando y no ha hecho nada. Vuelve a intentarlo en un momento: tus mesas están a salvo.
no-too-fast = Son más de { $most } comandos en { $seconds } segundos, así que este no se ha hecho. Espera unos segundos.
no-outdated = Ese comando o botón está anticuado, o nombra algo que el bot no puede ver. En `/help` está lo que funciona.
no-stale = Ese turno ya ha pasado, así que no se ha hecho nada. La mesa muestra cómo va.
no-in-play = Ya estás jugando en este canal. Termina eso primero: `/{ -game } table` lo muestra.
no-not-now = Eso no se puede hacer ahora en esta mesa. En `/help` están los comandos que la muestran.
no-not-your-pick = Esos botones son para quien tiene el turno.
no-not-your-button = Ese botón es para quienes jugaron esa partida. `/help` explica cómo empezar la tuya.
no-table-closed = Esa mesa ya se cerró. `/help` explica cómo empezar otra.
no-table-retired = Esa mesa no podía seguir tras una actualización, así que se ha cerrado y sus fichas se han repartido. Inténtalo otra vez para abrir una nueva.
no-past-none = Nadie ha jugado a esto últimamente en este canal, así que no hay nada que repasar.
no-past-unknown = En este canal no ha habido últimamente esa mano o partida. Sin `hand` verás la última.
no-past-gone = Eso ya no consta. Una mesa terminada se guarda 30 días, o menos si cambian las reglas de su juego.
no-seated-elsewhere = **{ $name }** ya tiene una partida o un reto de este juego en el canal. Hay que terminarlo antes, o usar otro canal.
no-own-table-in-the-way = Aún tienes otra partida abierta en este canal. Para jugar esta tienes que abandonar aquella.
no-player-gone = Esa persona ya no está.
no-wrong-channel = En este servidor se juega en { $channels }.
no-bots-do-not-play = Los bots no juegan ni tienen fichas. Elige a una persona.
no-needs-a-server = Para eso hace falta otra persona, así que solo funciona en un servidor o en un chat con más gente.
no-needs-friends = Nadie más puede sentarse a una mesa en los mensajes directos del bot. Para jugar en compañía, empieza la partida en un canal de un servidor que compartas con esas personas.
no-not-a-member = **{ $name }** no está en este servidor.
no-betting-off = Las apuestas están desactivadas aquí. Los juegos sin fichas siguen: mira `/help`.
no-gifts-off = Los regalos están desactivados en este servidor, y con ellos los retos con apuesta y las mesas con bote.
no-gift-to-self = No puedes regalarte fichas. Elige a otra persona.
no-on-a-break = Estás descansando de las apuestas. El descanso termina { $until }.
no-break-not-shorter = Un descanso se puede alargar, pero no acortar. El tuyo termina { $until }.
no-below-smallest = Aquí la apuesta mínima es de { chips }.
no-above-largest = Aquí la apuesta máxima es de { chips }.
no-too-few-chips = Necesitas { chips } y tienes { $balance }. `/chips daily` te da más cada día.
no-worst-case = Esa apuesta podría costarte { chips } y tienes { $balance }. Apuesta menos, o `todo` para el máximo que puedes cubrir.
no-at-ceiling = Has llegado al tope de { chips }. Los premios se pagan enteros, pero para volver a apostar tienes que regalar algunas.
no-over-ceiling = Con eso **{ $name }** pasaría del tope de { chips }, así que no se han movido fichas.
no-they-have-fewer = **{ $name }** solo tiene { $balance }. Retira esa cantidad, o `todo`.
no-daily-claimed = Ya has recogido las fichas de hoy. Vuelve { $until }.
no-daily-changed = Ahora el regalo diario es de { chips }. Recógelo con `/chips daily`.
no-daily-off = Este servidor no da fichas diarias.
no-amount-unreadable = Eso no es una cantidad. Prueba con `10`, `1.000`, `2k`, `mitad`, `25%`, `mín` o `todo`.
no-amount-not-whole = Las fichas van en números enteros. Prueba con `10`, `1.000` o `2k`.
no-amount-not-positive = La cantidad debe ser de al menos 1 ficha.
no-amount-too-large = Es demasiado: ninguna cantidad puede pasar de { chips }.
no-amount-too-long = Eso es demasiado largo para ser una cantidad. Prueba con `10`, `2k` o `todo`.
no-amount-bad-share = El porcentaje debe estar entre el 1% y el 100%.
no-amount-no-shares = Ahí hace falta un número, como `100`, y no una parte del saldo.
no-amount-no-limit = Aquí no hay un límite al que `mín` o `máx` pueda referirse. Indica un número, como `100`.
no-amount-ambiguous = Eso puede ser dos cantidades, porque el punto o la coma puede marcar decimales o miles. Escríbela entera, como `1500`.
no-bad-cut = El corte es una sola palabra de hasta { $longest } letras y cifras.
no-no-spent-deck = En este canal no hay una baraja así que comprobar. El secreto de una baraja solo se muestra cuando ya no se usa.
no-admins-only = Eso solo puede usarlo quien tiene el permiso Gestionar servidor, y solo en un servidor.
no-limits-crossed = La apuesta mínima ({ $smallest }) no puede superar a la máxima ({ $largest }).
no-unknown-game = Elige uno de estos juegos: { $games }.
no-ambiguous-game = Hay más de un juego con ese nombre. Elige uno: { $games }.
no-nothing-to-close = En este canal no hay ninguna mesa así abierta. Las de un torneo están en sus hilos, y `/tournament cancel` las termina todas.
no-season-starting = Se está preparando una temporada nueva en este servidor, así que no se ha hecho nada. Vuelve a intentarlo en unos segundos.
no-export-under-way = Tu copia aún se está preparando. Llegará donde la pediste la primera vez.
no-export-too-large = Tus datos ocupan más de lo que Discord deja enviar al bot. Pide una copia a quien lo aloja.
no-no-wallet = Esa persona no ha jugado en este servidor.
no-night-under-way = Ya hay una noche de juegos en marcha, que termina { $until }. `/night end` la termina ahora.
no-no-night-to-end = No hay ninguna noche de juegos en marcha. `/night start` empieza una.
no-no-night-yet = Este servidor aún no ha tenido ninguna noche de juegos. Quien lo administra puede empezar una con `/night start`.
no-season-over = Esa temporada ya ha empezado.
no-channel-not-listed = Ese canal no está en la lista. `/house show` la muestra; al añadir un canal, solo se juega en los de la lista.
no-last-channel = Es el único canal permitido. Añade otro antes, o elige `todos`.
no-too-many-channels = En la lista caben { $most } canales. Quita uno, o elige `todos`.
no-barred = Las normas de este servidor no dejan apostar con tus roles. Los juegos sin fichas siguen: mira `/help`.
no-game-off = Ese juego está desactivado aquí. En `/help` tienes los que puedes jugar.
no-game-off-everywhere = Ese juego está desactivado en todo el servidor. Actívalo primero sin canal, y luego desactívalo donde no lo quieras.
no-betting-off-everywhere = Quien aloja este bot ha desactivado las apuestas en todos los servidores.
no-channel-or-role = Indica un canal o un rol, no los dos. Cada norma vale por sí sola, y gana la más estricta.
no-only-needs-a-role = `solo` necesita el `role` que puede apostar.
no-too-many-exceptions = En esa lista caben { $most } como mucho. Vuelve a activar antes alguno.
no-unknown-zone = Eso no es una zona horaria concreta. Escribe una ciudad grande cercana, como `Madrid` o `Bogota`, y elige una sugerencia.
no-time-unclear = Esa hora no está clara. Prueba con `90m`, `2h`, `20:00`, `viernes 20:00` o `2027-03-04 8pm`.
no-time-past = Esa hora ya pasó: fue { $until }. Prueba con `90m`, `20:00` o `viernes 20:00`.
no-time-too-far = Para eso faltan más de { $days } días. Prueba con `90m`, `20:00` o `viernes 20:00`.
no-weekly-needs-a-time = Una noche semanal necesita también `starts`, como `viernes 20:00`.
no-night-planned = Coincidiría con la noche que empieza { $until }. `/house show` lleva a las noches previstas.
no-too-many-nights = Un servidor puede tener { $most } noches previstas. `/house show` lleva a ellas.
no-seated-nowhere = **{ $name }** no tiene asiento en este servidor.
no-seated-in = **{ $name }** no tiene asiento aquí. Usa el comando donde juega: { $channels }.
no-kept-out = Quien abrió esta sala te ha sacado de ella. Puedes jugar en otro canal.
no-lobby-over = Esa sala ya empezó su partida o se cerró. Quien administra puede usar `/house unseat`.
no-not-the-opener = Solo **{ $name }**, que lleva más tiempo en esta sala, puede sacar a alguien.
no-not-in-the-lobby = Ahora no hay nadie así en la sala.
no-no-tournament = En este canal no ha habido ningún torneo. `/tournament open` abre una inscripción.
no-tournament-under-way = Este canal ya tiene un torneo. Espera a que termine, o usa otro canal.
no-too-many-tournaments = Un servidor puede tener { $most } torneos a la vez. Están en { $channels }.
no-tournament-over = Ese torneo ya terminó. `/tournament open` abre otro.
no-tournament-started = El torneo ya ha empezado. `/tournament standings` muestra cómo va.
no-tournament-full = Las { $most } plazas están ocupadas.
no-tournament-table = Esta mesa es de un torneo. Puedes jugar en otro canal.
no-already-entered = Ya te has apuntado.
no-not-entered = No estás en este torneo.
no-leaving-forfeits = El torneo ya ha empezado: si sales quedas en último lugar, y tu entrada, si la hay, queda en los premios.
no-too-few-entrants = Hacen falta al menos dos personas que puedan pagar la entrada, si la hay. Espera a que se apunten más.
no-not-the-organiser = Solo puede hacerlo quien abrió el torneo, o alguien con Gestionar servidor.
no-only-admins-cancel = Una vez empezado, solo puede anularlo alguien con Gestionar servidor.
no-prize-needs-an-admin = Solo quien tiene Gestionar servidor puede añadir un premio de la casa. Quita `prize`.
no-needs-a-text-channel = Cada mesa de un torneo tiene su hilo, así que ábrelo en un canal de texto normal.
no-needs-threads = El bot no puede llevar un torneo en este canal, así que no se ha hecho ni cobrado nada. Quien administra puede darle Ver canal, Enviar mensajes, Insertar enlaces, Crear hilos públicos y Enviar mensajes en hilos.
no-which-table = Tienes varias partidas lentas aquí, así que usa los botones de la que quieras. `/tables` las muestra.
no-resigning-a-slow-game = No tienes ninguna partida en vivo aquí. ¿Quieres rendirte en tu partida lenta?
no-too-many-slow-games = Puedes tener { $most } partidas lentas aquí a la vez. `/tables` las muestra.
no-one-tournament-each = Ya has abierto uno, en { $channels }. Solo quien tiene Gestionar servidor puede llevar varios a la vez.
no-tournament-scheduled = Empieza solo { $until }. Para empezarlo antes hace falta Gestionar servidor.
no-needs-an-audience = Este servidor no te deja usar tus propias aplicaciones en público, así que nadie vería esa partida. Quien administra puede añadir el bot o permitir Usar aplicaciones externas.
