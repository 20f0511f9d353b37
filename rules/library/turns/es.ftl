left = { $player } ha dejado la mesa.
timed-out = A { $player } se le ha acabado el tiempo.
timed-out-twice = A { $player } se le ha acabado el tiempo dos veces y deja la mesa.
no-not-your-turn = Le toca a { $player }.
no-not-playing = No juegas en esta partida. Puedes entrar en la siguiente, o jugar en otro canal.
