title = Generala
summary = Generala: tira cinco dados y llena diez casillas
help =
    Tira cinco dados hasta tres veces, guardando los que quieras, y anota en una de tus diez casillas. Gana el total más alto.
    De 1 a 6: a solas, entre amigos o con máquinas.
play-friends = A solas o con amigos
rule-book =
    En tu turno, tira cinco dados hasta tres veces y guarda los que quieras entre tirada y tirada. Después anota en una de tus diez casillas, con un 0 si los dados no sirven. El botón de cada casilla dice cuánto anotarías: **3: 9** son 9 en treses.
    - **De unos a seises:** la suma de esos dados.
    - **Escalera,** del 1 al 5 o del 2 al 6: 20.
    - **Full,** tres de un número y dos de otro: 30.
    - **Póker,** cuatro iguales, o también cinco: 40.
    - **Generala,** cinco iguales: 50.

    La escalera, el full y el póker servidos, es decir, en la primera tirada, valen 5 más, y la generala servida **gana en el acto**. Si no, gana el total más alto tras diez rondas, y se lleva las entradas.

    Para guardar dados, márcalos en el menú o escríbelos así: `/{ -game } roll keep:3 3 5`. Un número solo guarda todos los dados que lo muestran.

    Si se te acaba el tiempo, se anota la casilla que más da; dos veces seguidas, pierdes el asiento. Si alguien se va o agota su tiempo, ganar a una persona solo cuenta para las clasificaciones desde su sexta jugada.

    Los dados se sellan antes de la primera tirada, y `/{ -game } verify` los comprueba tras la partida.

## Commands

command-open = Abre una mesa de 1 a 6 participantes
    .ante = Fichas que pone cada cual para quien gane; ninguna si no lo indicas
    .computers = Cuántas máquinas se sientan también; ninguna si no lo indicas
command-deal = Empieza la partida
    .cut = Una palabra tuya que cambia todas las tiradas
command-roll = Tira los dados que no guardes
    .keep = Los dados que guardas, como 3 3 5, o 3 para todos tus treses; ninguno si no lo indicas
command-score = Anota estos dados en una de tus casillas
    .box = En qué casilla
choice-ones = unos
choice-twos = doses
choice-threes = treses
choice-fours = cuatros
choice-fives = cincos
choice-sixes = seises
choice-straight = escalera
choice-full-house = full
choice-four-of-a-kind = póker
choice-generala = generala

## The dice, and how they are typed

face-die-1 = 1
face-die-2 = 2
face-die-3 = 3
face-die-4 = 4
face-die-5 = 5
face-die-6 = 6
face-1-names = uno | as
face-2-names = dos
face-3-names = tres
face-4-names = cuatro
face-5-names = cinco
face-6-names = seis
face-1-all = 1 | unos | ases
face-2-all = 2 | doses
face-3-all = 3 | treses
face-4-all = 4 | cuatros
face-5-all = 5 | cincos
face-6-all = 6 | seises

## The table

round = Generala · ronda { $number } de 10
to-roll = ▶️ Tira { $player }
clock = ⏱️ { $seconds } s por jugada{ $chips ->
        [0] {""}
       *[other] {" "}· Bote: **{ $chips }**
    }
roll-of-three = ▶️ { $player } · tirada { $number } de 3
row-numbers = Del 1 al 6 | 1-6
row-ones = Unos | 1
row-twos = Doses | 2
row-threes = Treses | 3
row-fours = Cuatros | 4
row-fives = Cincos | 5
row-sixes = Seises | 6
row-straight = Escalera | Esc
row-full-house = Full | Ful
row-four-of-a-kind = Póker | Pók
row-generala = Generala | Gen
row-total = Total | =
box-name = { $box ->
        [ones] unos
        [twos] doses
        [threes] treses
        [fours] cuatros
        [fives] cincos
        [sixes] seises
        [straight] escalera
        [full-house] full
        [four-of-a-kind] póker
       *[generala] generala
    }
rolled = { $kept ->
        [0] { $player } saca
        [one] ↳ guarda 1 dado:
       *[other] ↳ guarda { $kept } dados:
    } { $drawn-faces }
scored = { $player }: { $points } en { box-name }.
served = ¡{ $player } saca generala servida y gana en el acto!
ante-back = Juegas a solas, así que recuperas tu entrada de { chips }.
too-few-left = No queda gente para seguir jugando.
new-best = 🏆 **{ $total }** es tu mejor marca.
short-of-best = Has hecho **{ $total }**. Tu marca es { $best }.
button-roll = 🎲 Tirar
button-roll-all = Tirar los 5
keep-some = Guardar dados y tirar el resto
item-roll = Guardar un { $item }
button-score = { $box ->
        [ones] 1:
        [twos] 2:
        [threes] 3:
        [fours] 4:
        [fives] 5:
        [sixes] 6:
        [straight] Escalera
        [full-house] Full
        [four-of-a-kind] Póker
       *[generala] Generala
    } { $points }
sure-leave = ¿Dejar la partida? Pierdes tus casillas y, si pagaste entrada, se queda en el bote. En un torneo quedas fuera.
advice-score = Puedes anotar { $moves }.

## Refusals

no-no-table = No hay mesa en este canal. `/{ -game } open` abre una.
no-not-now = Ahora no se puede. `/{ -game } table` muestra la mesa de este canal y `/{ -game } open` abre una.
no-already-started = La partida ya ha empezado, así que no puede entrar nadie más. Junto a una partida a solas o con máquinas, `/{ -game } open` abre otra mesa.
no-not-playing = No juegas en esta partida. Junto a una partida a solas o con máquinas, `/{ -game } open` abre otra mesa.
no-roll-first = Todavía no has tirado. Toca **Tirar**, o usa `/{ -game } roll` sin guardar nada.
no-rolls-left = Ya has hecho tus tres tiradas. Toca una casilla para anotar, o usa `/{ -game } score`.
no-box-filled = Ya tienes { $points } en { box-name }.
no-such-item = Tus dados son { $items }. Escribe cada dado que guardas, como `3 3 5`, o todos los de un número, como `treses cincos`.
no-item-too-often = No tienes tantos de ese número. Tus dados son { $items }.
no-pick-between = Así no quedaría nada que tirar. Guarda hasta cuatro dados, o toca una casilla para anotar los cinco.

## The bot's own words, which are of cards

command-verify = Comprueba que los dados de una partida terminada se tiraron limpiamente
    .hand = No hace falta: cada partida tiene una sola serie de dados
past-command = Repasa una partida reciente, tirada a tirada
    .hand = No hace falta: cada partida tiene una sola serie de dados
title-of-deal = { $heading }
fairness-title = Dados limpios
fairness-how = Todas las tiradas de una partida salen de un secreto. Antes, la mesa muestra junto al 🔒 el sello de ese secreto, su SHA-256. Tras la partida se publica el secreto, y cualquiera puede comprobar que encaja con el sello y da lo que salió.
fairness-cut = Para influir tú en las tiradas, empieza con `/{ -game } deal` y añade una palabra de corte (`cut`).
deck-sealed = Los dados están en juego. La mesa mostró su sello antes de la primera tirada:
deck-unpromised = Los dados están en juego. La partida empezó antes de que la mesa mostrara un sello, así que este solo los fija desde ahora:
verify-button = Comprobar los dados
verify-title = Los dados de la partida
verify-matches = ✅ Tirados de nuevo con su secreto, los dados caen igual que cayeron: { $cards }
verify-differs = ❌ Tirados de nuevo con su secreto, los dados no caen como cayeron: { $cards }
verify-promised = La mesa mostró este SHA-256 antes de la primera tirada, así que cada dado estaba fijado de antemano.
verify-unpromised = No consta un sello previo de estos dados: su secreto fue el primero desde que se restauró una copia de seguridad del bot.
verify-yourself = Para comprobarlos en tu propio equipo: `{ $command }`
verify-spent = La partida terminó { $when }.
no-no-spent-deck = En este canal no hay dados que comprobar. Su secreto solo se muestra cuando termina la partida.
