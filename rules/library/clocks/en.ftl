clock-face = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
clocks-as-of = Clocks as this turn began:
