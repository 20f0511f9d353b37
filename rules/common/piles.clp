;;; Piles of cards or tokens, and sealed sources of chance, which the players can check afterwards.

(deftemplate pile "Whatever is hidden from somebody belongs in a pile."
  (slot name (type SYMBOL))
  (slot player (type INTEGER SYMBOL) (default nobody))    ; whose it is
  (slot seen-by (type INTEGER SYMBOL) (default nobody))   ; a player, everyone or nobody
  (multislot items))

(deftemplate source "The account of a sealed pile, shoe or run of dice, which is published once it is spent."
  (slot number (type INTEGER))
  (slot pile (type SYMBOL))                    ; the name that `draw` knows it by
  (slot kind (allowed-values pile shoe dice))
  (slot size (type INTEGER))                   ; a shoe's decks, or a die's sides
  (slot shuffles (type INTEGER))
  (slot words-used (type INTEGER))
  (slot spent (allowed-values no yes))
  (multislot start)                            ; a pile's order before the shuffle
  (multislot drawn))

(deffunction latest-source (?name)
  (do-for-all-facts ((?source source)) (and (eq ?source:pile ?name) (eq ?source:spent no)) ?source))

(deffunction new-source "It gets the secret that the table has committed to." (?name ?kind ?size $?start)
  (do-for-fact ((?table table)) TRUE
    (assert (source (number ?table:next-source) (pile ?name) (kind ?kind) (size ?size) (start ?start)))
    (modify ?table (next-source (+ ?table:next-source 1)))))

(deffunction on-its-own-stream "Calls a function that draws random numbers." (?source ?function $?arguments)
  (bind ?plain-position ?*position*)
  (switch-stream (fact-slot-value ?source number) (fact-slot-value ?source words-used))
  (bind ?answer (funcall ?function (expand$ ?arguments)))
  (modify ?source (words-used ?*position*))
  (switch-stream 0 ?plain-position)
  ?answer)

;;; Only a scenario or the playground stacks what is drawn. A source that was stacked fails its check.

(deftemplate host--stack (multislot items) (slot missed (default none)))   ; the source that lacked the next item

(deffunction host--bring-the-stack-to-the-top "Rules may look at a pile's top before they draw it." (?name)
  (do-for-fact ((?stack host--stack) (?pile pile))
               (and (eq ?stack:missed none) (eq ?pile:name ?name) (eq ?pile:player nobody))
    (bind ?top (create$))
    (bind ?rest ?pile:items)
    (foreach ?item ?stack:items
      (bind ?place (member$ ?item ?rest))
      (if (not ?place) then (break))
      (bind ?top (create$ ?top ?item))
      (bind ?rest (delete$ ?rest ?place ?place)))
    (modify ?pile (items ?top ?rest))))

(deffunction host--can-give (?source ?item)
  (bind ?size (fact-slot-value ?source size))
  (bind ?drawn (fact-slot-value ?source drawn))
  (switch (fact-slot-value ?source kind)
    (case dice then (and (integerp ?item) (<= 1 ?item ?size)))
    (case shoe then (and (integerp ?item) (<= 1 ?item 52)
                         (< (- (length$ ?drawn) (length$ (delete-member$ ?drawn ?item))) ?size)))
    (case pile then (any-factp ((?pile pile))
                      (and (eq ?pile:name (fact-slot-value ?source pile)) (eq ?pile:player nobody)
                           (member$ ?item ?pile:items))))))

(deffunction host--take-from-the-stack "FALSE if chance is to decide." (?source)
  (do-for-fact ((?stack host--stack)) (and (eq ?stack:missed none) (> (length$ ?stack:items) 0))
    (bind ?item (nth$ 1 ?stack:items))
    (if (not (host--can-give ?source ?item)) then
      (modify ?stack (missed (fact-slot-value ?source pile)))
      (return FALSE))
    (host--bring-the-stack-to-the-top (fact-slot-value ?source pile))
    (modify ?stack (items (rest$ ?stack:items)))
    ?item))

;;; Sealing

(deffunction take-away "A player's pile of the same name stays." (?name)
  (do-for-fact ((?pile pile)) (and (eq ?pile:name ?name) (eq ?pile:player nobody)) (retract ?pile)))

(deffunction shuffle-again "Back to the starting order, and on along the same stream." (?name)
  (bind ?source (latest-source ?name))
  (bind ?items (on-its-own-stream ?source shuffled (fact-slot-value ?source start)))
  (modify ?source (shuffles (+ (fact-slot-value ?source shuffles) 1)) (drawn))
  (take-away ?name)
  (assert (pile (name ?name) (items ?items)))
  (host--bring-the-stack-to-the-top ?name))

(deffunction seal-pile "Shuffles these items into a hidden pile." (?name $?items)
  (new-source ?name pile 0 ?items)
  (shuffle-again ?name))

(deffunction seal-shoe "Too many cards to shuffle for a few draws, so each is picked when it is drawn." (?name ?decks)
  (new-source ?name shoe ?decks))

(deffunction seal-dice (?name ?sides)
  (new-source ?name dice ?sides))

(deffunction spend-sources "Nothing more will be drawn from them, so their secrets may be shown." ()
  (do-for-all-facts ((?source source)) (eq ?source:spent no)
    (if (eq ?source:kind pile) then (take-away ?source:pile))
    (modify ?source (spent yes))))

;;; Drawing

(deffunction roll-die (?sides) (random 1 ?sides))

(deffunction pick-from-shoe "A place among the cards that are left, counted with all copies of a card together."
  (?decks $?drawn)
  (if (>= (length$ ?drawn) (* 52 ?decks)) then (return (fail "the shoe is empty")))
  (bind ?place (random 1 (- (* 52 ?decks) (length$ ?drawn))))
  (foreach ?gone (sort > ?drawn)
    (if (>= (+ (div (- ?place 1) ?decks) 1) ?gone) then (bind ?place (+ ?place 1))))
  (+ (div (- ?place 1) ?decks) 1))

(deffunction take-top (?name)
  (bind ?pile (do-for-fact ((?each pile)) (and (eq ?each:name ?name) (eq ?each:player nobody)) ?each))
  (if (or (not ?pile) (= (length$ (fact-slot-value ?pile items)) 0)) then
    (return (fail (str-cat "the pile " ?name " is empty"))))
  (bind ?items (fact-slot-value ?pile items))
  (modify ?pile (items (rest$ ?items)))
  (nth$ 1 ?items))

(deffunction draw "The top of a pile, a card from a shoe, or a roll of a die." (?name)
  (bind ?source (latest-source ?name))
  (if (not ?source) then (return (take-top ?name)))
  (bind ?size (fact-slot-value ?source size))
  (bind ?drawn (fact-slot-value ?source drawn))
  (bind ?stacked (host--take-from-the-stack ?source))
  (bind ?item (switch (fact-slot-value ?source kind)
                (case shoe then (if ?stacked then ?stacked else (on-its-own-stream ?source pick-from-shoe ?size ?drawn)))
                (case dice then (if ?stacked then ?stacked else (on-its-own-stream ?source roll-die ?size)))
                (case pile then (take-top ?name))))
  ;; What a rule has put under a pile was no part of its shuffle.
  (if (or (> ?size 0) (< (length$ ?drawn) (length$ (fact-slot-value ?source start)))) then
    (modify ?source (drawn ?drawn ?item)))
  ?item)

(deffunction recompute "The host calls this, for whoever checks a spent source." (?draws)
  (bind ?shuffles (fact-slot-value (latest-source checked) shuffles))
  (loop-for-count ?shuffles (shuffle-again checked))
  (loop-for-count ?draws (draw checked))
  (written sources))
