;;; Basic strategy for six decks, where the dealer stands on every 17 and a split hand may double.

(deftemplate chart
  (slot kind (allowed-values hard soft pair))
  (multislot from-to)   ; totals, or for a pair the value of one card
  (multislot cells))

(deffacts basic-strategy
  ;; The dealer shows:                      A  2  3  4  5  6  7  8  9  10
  (chart (kind hard) (from-to  4  8) (cells h  h  h  h  h  h  h  h  h  h))
  (chart (kind hard) (from-to  9  9) (cells h  h  dh dh dh dh h  h  h  h))
  (chart (kind hard) (from-to 10 10) (cells h  dh dh dh dh dh dh dh dh h))
  (chart (kind hard) (from-to 11 11) (cells h  dh dh dh dh dh dh dh dh dh))
  (chart (kind hard) (from-to 12 12) (cells h  h  h  s  s  s  h  h  h  h))
  (chart (kind hard) (from-to 13 16) (cells h  s  s  s  s  s  h  h  h  h))
  (chart (kind hard) (from-to 17 20) (cells s  s  s  s  s  s  s  s  s  s))

  (chart (kind soft) (from-to 12 12) (cells h  h  h  h  h  dh h  h  h  h))
  (chart (kind soft) (from-to 13 14) (cells h  h  h  h  dh dh h  h  h  h))
  (chart (kind soft) (from-to 15 16) (cells h  h  h  dh dh dh h  h  h  h))
  (chart (kind soft) (from-to 17 17) (cells h  h  dh dh dh dh h  h  h  h))
  (chart (kind soft) (from-to 18 18) (cells h  s  ds ds ds ds s  s  h  h))
  (chart (kind soft) (from-to 19 20) (cells s  s  s  s  s  s  s  s  s  s))

  (chart (kind pair) (from-to  1  1) (cells p  p  p  p  p  p  p  p  p  p))
  (chart (kind pair) (from-to  2  3) (cells h  p  p  p  p  p  p  h  h  h))
  (chart (kind pair) (from-to  4  4) (cells h  h  h  h  p  p  h  h  h  h))
  (chart (kind pair) (from-to  5  5) (cells h  dh dh dh dh dh dh dh dh h))
  (chart (kind pair) (from-to  6  6) (cells h  p  p  p  p  p  h  h  h  h))
  (chart (kind pair) (from-to  7  7) (cells h  p  p  p  p  p  p  h  h  h))
  (chart (kind pair) (from-to  8  8) (cells p  p  p  p  p  p  p  p  p  p))
  (chart (kind pair) (from-to  9  9) (cells s  p  p  p  p  p  s  p  p  s))
  (chart (kind pair) (from-to 10 10) (cells s  s  s  s  s  s  s  s  s  s))

  ;; In percent, once the dealer is known to have no blackjack.
  (the-dealer-busts                         17 35 37 40 42 42 26 24 23 23)

  ;; The second move is for a player who cannot add to the stake.
  (a-cell-means h  hit    hit)
  (a-cell-means s  stand  stand)
  (a-cell-means p  split  split)
  (a-cell-means dh double hit)
  (a-cell-means ds double stand))

(deffacts reasons
  (a-reason-to hit    hard  4 11 hint-hit-freely)
  (a-reason-to hit    hard 12 16 hint-hit-a-weak-total)
  (a-reason-to hit    soft 12 18 hint-hit-a-soft-total)
  (a-reason-to stand  hard 12 16 hint-let-the-dealer-bust)
  (a-reason-to stand  hard 17 20 hint-stand-before-you-bust)
  (a-reason-to stand  soft 18 20 hint-keep-a-good-total)
  (a-reason-to double hard  9 11 hint-double-a-strong-start)
  (a-reason-to double soft 12 18 hint-double-against-a-weak-card)
  (a-reason-to split  soft 12 12 hint-split-aces)
  (a-reason-to split  hard  4 14 hint-split-a-pair)
  (a-reason-to split  hard 16 16 hint-split-eights)
  (a-reason-to split  hard 18 18 hint-split-a-pair))

(deftemplate look-up (slot player) (slot kind) (slot row))

(deftemplate advice (slot player) (slot verb))

(deffunction can-make "A hint never names a double or a split that the house would refuse." (?player ?verb ?stake)
  (and (any-factp ((?legal legal)) (and (eq ?legal:player ?player) (eq ?legal:verb ?verb)))
       (can-stake ?player ?stake)))

(defrule a-pair-that-can-be-split-has-a-row-of-its-own
  (request (verb hint) (player ?player))
  (hand (state deciding) (player ?player) (stake ?stake) (cards ?card ?))
  (test (can-make ?player split ?stake))
  =>
  (assert (look-up (player ?player) (kind pair) (row (value-of ?card)))))

(defrule any-other-hand-goes-by-its-total
  (request (verb hint) (player ?player))
  (hand (state deciding) (player ?player) (stake ?stake) (cards $?cards) (total ?total))
  (test (not (can-make ?player split ?stake)))
  =>
  (assert (look-up (player ?player) (kind (hard-or-soft ?total ?cards)) (row ?total))))

(defrule read-the-cell-under-the-dealers-card
  (look-up (player ?player) (kind ?kind) (row ?row))
  (chart (kind ?kind) (from-to ?low ?high&:(<= ?low ?row ?high)) (cells $?cells))
  (dealer (cards ?up))
  (a-cell-means ?cell&=(nth$ (value-of ?up) ?cells) ?verb ?otherwise)
  (hand (state deciding) (player ?player) (stake ?stake))
  =>
  (assert (advice (player ?player) (verb (if (can-make ?player ?verb ?stake) then ?verb else ?otherwise)))))

(defrule give-the-advice-with-its-reason
  (advice (player ?player) (verb ?verb))
  (hand (state deciding) (player ?player) (cards $?cards) (total ?total))
  (a-reason-to ?verb =(hard-or-soft ?total ?cards) ?low ?high&:(<= ?low ?total ?high) ?reason)
  (dealer (cards ?up))
  (the-dealer-busts $?percents)
  =>
  (reply ?reason total ?total card ?up percent (nth$ (value-of ?up) ?percents) cards ?cards))
