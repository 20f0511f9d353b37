play-computer = Play the computer
