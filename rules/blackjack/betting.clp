;;; Between rounds: seats, bets and the deal.

;;; Offers

(defrule anyone-may-type-a-bet "During a round it only takes a seat, as does a tap that the deal has overtaken."
  (offer)
  =>
  (assert (legal (verb bet) (button no))))

(defrule a-finished-table-offers-the-usual-bets
  (offer)
  (finished)
  (settings (betting yes))
  =>
  (offer-bets everyone 1))

;;; Between rounds every button is plain, which keeps them in the order of game.clp.

(defrule between-rounds-any-amount-may-be-chosen
  (offer)
  (not (dealer (state waiting)))
  (not (finished))
  (settings (betting yes))
  =>
  (assert (legal (verb choose))))

(deffunction offer-sizes (?count $?sizes)
  (foreach ?size (subseq$ ?sizes 1 ?count) (assert (legal (verb bet) (amount ?size) (tone plain)))))

(defrule an-empty-table-offers-three-sizes
  (offer)
  (legal (verb choose))
  (not (seat))
  =>
  (offer-sizes 3 (bet-sizes 1)))

(defrule a-lone-player-is-offered-their-last-bet-and-two-other-sizes
  (offer)
  (legal (verb choose))
  (seat (player ?player))
  (not (seat (player ~?player)))
  =>
  (bind ?last (nth$ 1 (recall ?player last-bet 0)))
  (if (can-bet ?player ?last)
    then (assert (legal (verb rebet) (amount ?last) (tone plain)))
         (offer-sizes 2 (delete-member$ (bet-sizes 1) ?last))
    else (offer-sizes 3 (bet-sizes 1))))

(defrule several-players-share-a-button-for-their-own-last-bets "So it can name no amount."
  (offer)
  (legal (verb choose))
  (exists (seat (player ?player)) (seat (player ~?player)))
  =>
  (assert (legal (verb repeat) (tone plain)))
  (offer-sizes 2 (bet-sizes 1)))

(defrule offer-to-leave-where-others-would-wait-for-you
  (offer)
  (not (dealer (state waiting)))
  (exists (seat (player ?player)) (seat (player ~?player)))
  =>
  (assert (legal (verb leave) (tone plain))))

(defrule where-nobody-would-offer-the-rules-instead
  (offer)
  (legal (verb choose))
  (not (and (seat (player ?player)) (seat (player ~?player))))
  =>
  (assert (legal (verb explain) (tone plain))))

(defrule a-chosen-amount-or-the-same-again-is-a-bet
  ?request <- (request (verb choose|rebet))
  =>
  (modify ?request (verb bet)))

;;; Refusals

(defrule one-bet-each
  (request (verb bet) (player ?player))
  (bet (player ?player) (chips ?chips))
  =>
  (refuse second-bet chips ?chips))

(defrule finish-the-round-before-you-bet-again
  (request (verb bet) (player ?player))
  (dealer (state waiting))
  (hand (player ?player) (number 1))
  =>
  (refuse in-play))

;;; Coming and going

(defrule a-bet-takes-a-seat
  (watched (verb bet) (player ?player))
  =>
  (take-a-seat ?player))

(defrule during-a-round-it-stakes-nothing "The next round may have other limits."
  ?action <- (action (verb bet))
  (dealer (state waiting))
  =>
  (retract ?action))

(defrule a-leaver-is-announced
  (stood-up (player ?player))
  =>
  (announce leaves player ?player))

(defrule a-leaver-takes-back-a-bet-that-has-no-cards-yet
  ?bet <- (bet (player ?player) (chips ?chips))
  (not (seat (player ?player)))
  =>
  (retract ?bet)
  (pay ?player ?chips refund)
  (if (not (any-factp ((?other bet)) TRUE)) then (time-out-in ?*seats-are-held*)))

;;; Betting

(defrule place-a-bet "The first one starts the clock."
  ?action <- (action (verb bet) (player ?player) (amount ?chips))
  (not (dealer (state waiting)))
  =>
  (retract ?action)
  (if (not (any-factp ((?earlier bet)) TRUE)) then (time-out-in ?*last-call*))
  (collect ?player ?chips bet)
  (assert (bet (player ?player) (chips ?chips))))

(defrule a-bet-clears-away-the-bettors-old-hands-and-any-leavers
  ?hand <- (hand (player ?player) (state settled))
  (or (bet (player ?player))
      (and (bet) (not (seat (player ?player)))))
  =>
  (retract ?hand))

;;; The deal

(defrule whoever-has-not-bet-in-time-loses-their-seat "So the deal follows, and nobody waits for them again."
  ?action <- (action (verb timeout))
  (exists (bet))
  =>
  (retract ?action)
  (do-for-all-facts ((?seat seat)) (not (any-factp ((?bet bet)) (eq ?bet:player ?seat:player)))
    (retract ?seat)))

(deffunction once-round-the-table "A card for each seat, and then one for the dealer." ()
  (bind ?cards (create$))
  (loop-for-count (+ (seat-count) 1) (bind ?cards (create$ ?cards (draw shoe))))
  ?cards)

(defrule deal-from-a-fresh-shoe-when-all-who-are-seated-have-bet
  (exists (bet))
  (forall (seat (player ?player)) (bet (player ?player)))
  =>
  (sweep-away hand dealer)
  (seal-shoe shoe ?*decks*)
  (bind ?first (once-round-the-table))
  (bind ?second (once-round-the-table))
  (bind ?players (seated))
  (do-for-all-facts ((?bet bet) (?seat seat)) (eq ?bet:player ?seat:player)
    (bind ?place (member$ ?bet:player ?players))
    (bind ?cards (create$ (nth$ ?place ?first) (nth$ ?place ?second)))
    (assert (hand (player ?bet:player) (order ?seat:order) (stake ?bet:chips)
                  (cards ?cards) (total (total-of ?cards)))))
  (sweep-away bet)
  (bind ?up (nth$ (length$ ?first) ?first))
  (assert (dealer (cards ?up) (total (total-of ?up)))
          (pile (name hole) (items (nth$ (length$ ?second) ?second))))
  (time-out-in (turn-seconds)))
