title = El cerdo
summary = El cerdo: tira el dado mientras te atrevas
help = Tira el dado mientras te atrevas, y plántate antes de que un 1 te lo quite todo. De 2 a 6.
rule-book =
    Tira el dado cuantas veces quieras y ve sumando. **Plántate** para guardar esos puntos y pasar el dado. Si sacas un **1**, los pierdes, y también el turno. Quien primero guarde 30 puntos se lleva las entradas.

command-roll = Tira el dado
command-hold = Guarda los puntos de este turno y pasa el dado
button-roll = Tirar
button-hold = Plantarse

at-risk = En juego: **{ $points }** · gana { $enough }
score = { $player } · { $points }
rolled = { $player } saca { $face }.
rolled-a-one = { $player } saca 1 y pierde el turno.
held = { $player } guarda { $points }.

no-roll-first = Aún no tienes nada que guardar. Tira primero.
