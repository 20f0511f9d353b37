;;; What is on the table. Report rules say it, and one renderer lays it out in this order.

(deftemplate heading "In place of the game's title." (multislot says))

(deftemplate zone "A row of cards, in the centre or in front of a player. 0 is a card face down."
  (slot player (type INTEGER SYMBOL) (default nobody))
  (multislot cards (type INTEGER))
  (multislot faces)   ; of the game's own, in place of cards
  (multislot says)    ; its caption
  (slot seen-by (default everyone)))

(deftemplate grid "A board. A square is ten times its row plus its column, so 34 is row 3, column 4."
  (slot rows (type INTEGER) (range 1 9))
  (slot columns (type INTEGER) (range 1 9))
  (slot chequered (allowed-values no yes))
  (slot numbered (allowed-values rows-and-columns columns))
  (slot drawn-with (allowed-values tokens faces))
  (multislot row-labels)        ; with faces, the tokens that stand beside the rows and under the columns
  (multislot column-labels))

(deftemplate piece
  (slot square (type INTEGER))
  (slot token (type SYMBOL))
  (slot ground (type SYMBOL) (default usual)))   ; with faces, what it stands on

(deftemplate line "What is at stake. Lines are drawn in the order that their messages have in en.ftl."
  (multislot says)
  (slot seen-by (default everyone)))

(deftemplate host--sheet "A score sheet's players, in its `says`." (multislot says))

(deftemplate host--sheet-row (multislot says) (multislot cells))

(deftemplate status "A player's own line."
  (slot player (type INTEGER SYMBOL))
  (slot order (type INTEGER))
  (multislot says)
  (slot seen-by (default everyone)))

(deftemplate tool "A button that the game's own Python answers." (slot name (type SYMBOL)))

(deftemplate private "The table is shown to its one player alone.")

(deffunction say ($?says) (assert (line (says ?says))))

(deffunction show-seat "The message gets the player too." (?player ?order ?text $?details)
  (assert (status (player ?player) (order ?order) (says ?text player ?player ?details))))
