clock-face = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
clocks-as-of = Relojes al empezar este turno:
