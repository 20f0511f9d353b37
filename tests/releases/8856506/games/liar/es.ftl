title = Dados mentirosos
summary = Dados mentirosos: apuesta sobre dados ocultos y descubre el farol
help =
    Cada cual esconde tres dados.
    Sube la apuesta o di que es mentira.
    Gana quien llegue a dos puntos.
play-friends = Abrir una mesa
play-computers = Jugar con dos máquinas
rule-book =
    De dos a cuatro personas tiran tres dados cada una bajo un cubilete. Apostar **3 × 🎲5** es decir que entre todos los dados hay al menos tres cincos.
    En tu turno, apuesta más dados, o los mismos de una cara más alta. También puedes decir que la última apuesta es mentira o es exacta, y entonces se levantan los cubiletes. Si aciertas, el punto es tuyo, y si fallas, de quien apostó. Luego se vuelve a tirar. Quien llegue a dos puntos se lleva las entradas.
    Una vez por partida, cuando te toque la primera apuesta de una ronda, puedes agitar antes el cubilete de cualquier persona.

command-open = Abrir una mesa para 2 a 4 jugadores
    .ante = Fichas que pone cada cual; quien gane se las lleva
    .computers = Cuántas máquinas se sientan también
command-deal = Tirar los dados y empezar la partida
    .cut = Una palabra tuya que cambia todas las tiradas
command-bid = Apostar a que al menos tantos dados muestran una cara
    .count = Cuántos dados
    .face = Qué cara, del 1 al 6
command-call = Desafiar la última apuesta y levantar los cubiletes
    .it = Qué dices que es; mentira si no lo indicas
choice-lie = mentira
choice-exact = exacta

dice = 🎲 { $a } { $b } { $c }
amount-bid = { $count } × 🎲{ $face }
your-dice = Tus dados: { dice }
lifted = { $player } tenía { dice }
bid = { $player } apuesta **{ amount-bid }**.
in-play = { $count } dados. El turno acaba { $until }.
antes = Quien gane se lleva { chips }.
points = { $player }: { $points } de 2 puntos
called = { $player } dijo que { amount-bid } era { $it ->
        [exact] exacta
       *[lie] mentira
    }. Había { $found }.
scored = Punto para { $player }, y se vuelve a tirar.
shook = { $player } agitó el cubilete de { $owning-player }.
you-had = Antes de agitarlo tenías { dice }.

button-bid = { amount-bid }
button-call = ¡Mentira!
button-exact = ¡Exacta!
button-shake = Agitar el de { $player }
sure-shake = Solo puedes agitar una vez por partida. ¿Lo haces ahora?
no-too-low = Tienes que superar { amount-bid }: apuesta más dados, o los mismos de una cara más alta.
no-too-many = Solo hay { $count } dados en la mesa.
no-nothing-to-call = Nadie ha apostado en esta ronda, así que te toca abrir.
no-no-table = No hay partida en este canal. `/{ -game } open` abre una.

# The bot's own words, which are of cards.
command-hand = Ver tus dados y tus jugadas, en privado
command-verify = Comprobar que los dados de una partida terminada fueron limpios
    .hand = El número de la serie de tiradas; la última si no lo indicas
hand-button = Mis dados
no-no-hand = No tienes dados en esta mesa.
no-no-spent-deck = En este canal no hay dados que comprobar. Su secreto solo se muestra al acabar la partida.
no-deck-hides-hands = Esos dados mostrarían todos los cubiletes, así que solo se pueden comprobar un día después de la partida: { $until }.
deck-sealed = Se juega con los dados cuyo sello mostró la mesa antes de empezar:
verify-promised = La mesa mostró este SHA-256 antes de empezar, así que las tiradas estaban fijadas de antemano.
verify-button = Comprobar los dados
verify-title = Los dados
