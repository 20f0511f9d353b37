;;; A bank of time for each player, which runs down while they have the turn.
;;; Until the game calls start-the-clocks there are no banks, and each turn has the deadline that `turns` gave it.

(deftemplate bank
  (slot player)
  (slot seconds (type INTEGER))        ; as they stood when the turn last passed
  (slot increment (type INTEGER))
  (slot runs-out-at (type INTEGER)))   ; 0 while it is stopped

(deffunction start-the-clocks "The house's turn clock is what each player has for the whole game." (?increment)
  (sweep-away bank)
  (if (any-factp ((?settings settings)) (eq ?settings:slow yes)) then (return))   ; a day for each move instead
  (foreach ?player (seated)
    (assert (bank (player ?player) (seconds (turn-seconds)) (increment ?increment)))))

(deffunction on-the-clock "The details for the message clock-face." (?seconds)
  (create$ minutes (div ?seconds 60) seconds (mod ?seconds 60)))

(defrule the-clock-of-the-player-to-move-runs "A deadline must lie ahead, even with an empty bank."
  (turn (player ?player))
  ?bank <- (bank (player ?player) (seconds ?seconds) (runs-out-at 0))
  =>
  (modify ?bank (runs-out-at (+ (now) (max 1 ?seconds)))))

(defrule the-turn-lasts-until-that-clock-runs-out
  (turn (player ?player))
  (bank (player ?player) (runs-out-at ?at&~0))
  ?deadline <- (deadline (at ~?at))
  =>
  (modify ?deadline (at ?at)))

(defrule passing-the-turn-stops-the-clock-and-adds-the-increment "A move may come late, and yet before the time-out."
  (turn (player ?player))
  ?bank <- (bank (player ~?player) (increment ?increment) (runs-out-at ?at&~0))
  =>
  (modify ?bank (seconds (+ (max 0 (- ?at (now))) ?increment)) (runs-out-at 0)))

(defrule say-when-the-clocks-were-read "A countdown could freeze on a phone, and then be untrue."
  (report)
  (turn)
  (exists (bank))
  =>
  (say clocks-as-of))
