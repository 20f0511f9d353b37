command-bet = Haz una apuesta
    .amount = Cuántas fichas: un número, mitad o todo
button-bet = Van { $amount }
button-repeat = Repetir
no-last-bet = Aún no has apostado en este juego, así que no hay apuesta que repetir. Toca una de las cantidades, o escribe la tuya.
