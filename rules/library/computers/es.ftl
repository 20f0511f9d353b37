play-computer = Contra la máquina
