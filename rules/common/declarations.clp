;;; What a game says about itself in game.clp, and a library part in part.clp. docs/game-folders.md explains it.
;;; These facts are read once, when the game is loaded. No rule sees them.

(deftemplate game
  (slot format (type INTEGER))                  ; the version of the folder format
  (slot version (type INTEGER) (default 1))     ; raise it when stored facts would no longer fit the rules
  (slot table (allowed-values own shared))      ; one for each player, or one for the channel
  (slot turn-seconds (type INTEGER))            ; the turn clock until an admin sets one; 0 for none
  (slot sealed (allowed-values no yes once))    ; whether it shuffles piles that players can check
  (slot hands (allowed-values open hidden))
  (slot rated (allowed-values no shown yes))    ; whether its tables tell of ratings; with yes, its rules work them out
  (slot counts-after (type INTEGER) (range 1 100) (default 1))   ; a beaten player's moves, in a game that is cut short
  (slot history (allowed-values drawn told))    ; whether History also lists each change of the cards and the seats
  (slot history-file (type SYMBOL) (default none))   ; how the name of a finished game's file ends
  (multislot seats (type SYMBOL) (default game))   ; the kinds of seat, in the order that `table` looks at them
  (multislot library (type SYMBOL))
  (multislot keeps (type SYMBOL))               ; templates that the next step starts from
  (multislot shows (type SYMBOL))               ; kept templates that every player may know
  (multislot hides (type SYMBOL))               ; kept templates that are secrets, and guarded as piles are
  (multislot without (type SYMBOL))             ; verbs of library parts that it does not want
  (multislot thinks-with (type SYMBOL))         ; the only templates that a computer is given, if not all that it sees
  (multislot personal (type SYMBOL)))           ; keys of records that follow a person to every server

(deftemplate part
  (multislot needs (type SYMBOL))               ; other parts
  (multislot keeps (type SYMBOL))
  (multislot shows (type SYMBOL))
  (multislot seats (type SYMBOL))
  (multislot arguments (type SYMBOL)))          ; numbers that its rules read, which are 0 unless an option gives them

(deftemplate command "Something that a player can do. It becomes a slash command."
  (slot verb (type SYMBOL) (default ?NONE))
  (slot name (type SYMBOL) (default same))      ; of the slash command, if not the verb; `none` for buttons only
  (multislot seats (type SYMBOL) (default game))   ; the kinds of seat whose table it goes to, first choice first
  (slot private (allowed-values no yes))        ; whether its answer is usually for the player alone
  (slot taps (range 1 2) (type INTEGER))        ; with 2, its first option is picked before its moves are shown
  (slot buys-in (allowed-values no yes))        ; whether the house judges it as a newcomer's, even in a hand
  (slot needs-other-seats (allowed-values no yes)))

(deftemplate option "One of a command's arguments."
  (slot verb (type SYMBOL) (default ?NONE))
  (slot name (type SYMBOL) (default ?NONE))
  (slot type (allowed-values amount integer choice card player seat word step move several) (default ?NONE))
  (slot typed-as (type SYMBOL) (default same))          ; its name in the slash command, if not its slot's
  (slot required (allowed-values yes no))
  (slot default (type SYMBOL INTEGER) (default none))   ; for a number, `none` gives 0
  (multislot choices (type SYMBOL INTEGER))
  (slot wager (allowed-values no house players))        ; whom an amount is staked against
  (slot units (allowed-values no yes))                  ; whether an amount may be typed in units that the rules offer
  (slot least (type INTEGER) (default 1))
  (slot most (type INTEGER) (default 1000000)))

(deftemplate opening "A button in /help that starts the game."
  (slot verb (type SYMBOL) (default ?NONE))
  (multislot with (type SYMBOL INTEGER))        ; options' names and values, in turn
  (slot label (type SYMBOL) (default play-button)))

(deftemplate tournament "The game can be played in a /tournament. It needs the library's lobby or duels."
  (slot seats (type INTEGER) (range 2 20))      ; the most at a table; any number from two must be able to play
  (slot verb (type SYMBOL) (default usual)))    ; what opens its lobby, if not `open`
