former-player = Exparticipante
your-turn = { $player }, { $count ->
        [one] te toca.
       *[other] la mesa espera sus jugadas.
    }
card = { $rank } de { $suit }
rank =
    { $rank ->
        [A] As
        [J] Jota
        [Q] Reina
        [K] Rey
       *[other] { $rank }
    }
suit =
    .clubs = tréboles
    .diamonds = diamantes
    .hearts = corazones
    .spades = picas
deck-sealed = Se juega con la **baraja { $number }**. La mesa mostró su sello antes de repartir:
deck-unpromised = Se juega con la **baraja { $number }**. Se repartió antes de que la mesa mostrara un sello, así que este solo la fija desde ahora:
deck-next = 🔒{ $commitment }
fairness-button = 🔒 Sello
fairness-title = Juego limpio
fairness-how = Cada mezcla sale de un secreto. Antes, la mesa muestra junto al 🔒 el sello de ese secreto, su SHA-256. Después se publica el secreto, y cualquiera puede comprobar que encaja con el sello y da lo que salió.
fairness-next =
    {""}**El próximo sello**, entero. Cópialo si quieres comprobarlo después:
    `{ $commitment }`
fairness-cut = Para influir tú en la mezcla, reparte con el comando y añade una palabra de corte (`cut`).
verify-button = Comprobar baraja { $number }
verify-title = Baraja { $number }
verify-matches = { $kind ->
        [pile] ✅ Barajada de nuevo con su secreto, empieza por las cartas que salieron: { $cards }
       *[other] ✅ Calculado de nuevo con su secreto, da justo lo que salió: { $cards }
    }
verify-differs = { $kind ->
        [pile] ❌ Barajada de nuevo con su secreto, no empieza por las cartas que salieron: { $cards }
       *[other] ❌ Calculado de nuevo con su secreto, no da lo que salió: { $cards }
    }
verify-promised = La mesa mostró este SHA-256 antes de repartir, así que la baraja estaba fijada de antemano.
verify-unpromised = No consta un sello previo de esta baraja: fue la primera de la mesa, o la primera desde que se restauró una copia de seguridad del bot.
verify-seal =
    {""}**SHA-256:** `{ $commitment }`
    {""}**Secreto:** `{ $secret }`
verify-shuffles = **Veces barajada:** { $shuffles }
verify-cut = **Corte:** { $cut }
verify-deck = **Toda la baraja, desde arriba**
verify-yourself = Para comprobarla en tu propio equipo: `{ $command }`
verify-spent = Se terminó de usar { $when }.
computer = Máquina { $number }
seat-of-nobody = Nadie
and-more = y { $count } más
your-hand = Tu mano:
hand-button = Mi mano
hand-put-away = -# { $game } · se ha recogido tu mano, porque ya no podía mantenerse al día.
title-your-turn = Te toca
title-of-deal = { $heading } · #{ $number }
time-left = Quedan { $seconds } s.
lobby-remove-button = Sacar…
hours-left = Quedan { $hours } h.
table-button = Ver la mesa
may-be-old = -# Puede que esto ya no esté al día.
refresh-button = Actualizar
typed-button = Otra…
pick-again-button = ◀ Atrás
moves-menu = Elige tu jugada
play-button = Jugar
verdict = { $count ->
        [0] Empate
        [one] 🏆 Gana { $players }
       *[other] 🏆 Ganan { $players }
    }
standing = { $place ->
        [0] {""}
        [1] 🥇{" "}
        [2] 🥈{" "}
        [3] 🥉{" "}
       *[other] { $place }\.{" "}
    }{ $player }{ $change ->
        [won] {" "}**+{ $chips }**
        [lost] {" "}−{ $chips }
        [even] {" "}±0
       *[none] {""}
    }
ranking-button = Clasificación
token-corner = 🟦
token-empty = ⬛
token-unused = ⬜
past-button = Historial
past-title = 📜 { $heading }
past-when = { $when }{ $pages ->
        [1] {""}
       *[other] {" "}· { $page } de { $pages }
    }
past-empty = Aún no se ha jugado nada.
past-closed = La mesa se cerró en este punto.
past-cut-short = Es demasiado larga para contarla desde el principio.
past-page =
    .first = Inicio
    .back = ◀
    .on = ▶
    .last = Final
past-earlier = Anterior
past-later = Siguiente
past-file = Archivo { $kind }
