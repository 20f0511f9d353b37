command-leave = Levántate de la mesa
button-leave = Salir
no-not-seated = No estás en esta mesa.
no-table-full = Los { $seats } asientos están ocupados. Puedes jugar en otro canal.
