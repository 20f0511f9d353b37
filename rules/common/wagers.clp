;;; What the house asks of every bet, ante and stake, whatever the game.

(deftemplate wager "A game's word that the request would put chips at risk."
  (slot player (type INTEGER))
  (slot chips (type INTEGER))
  (slot worst-case (type INTEGER))               ; when more than `chips` can be lost
  (slot against (allowed-values house players))
  (slot limits (allowed-values yes no)))         ; whether the smallest and largest bet apply

(deffunction smallest-bet ()
  (do-for-fact ((?settings settings)) TRUE ?settings:smallest-bet))

(deffunction largest-bet ()
  (do-for-fact ((?settings settings)) TRUE ?settings:largest-bet))

(defmodule PERMISSION (import MAIN ?ALL))

(defrule betting-is-off
  (wager)
  (settings (betting no))
  =>
  (refuse betting-off))

(defrule chips-pass-between-players-only-where-gifts-may
  (wager (against players))
  (settings (betting yes) (gifts no))
  =>
  (refuse gifts-off))

(defrule a-break-is-a-break
  (wager (player ?player))
  (wallet (player ?player) (break-until ?until&~0) (barred no))
  =>
  (refuse on-a-break until ?until))

(defrule the-house-may-keep-a-role-from-betting
  (wager (player ?player))
  (wallet (player ?player) (barred yes))
  =>
  (refuse barred))

(defmodule LIMITS (import MAIN ?ALL))

(defrule bet-at-least-the-smallest
  (wager (chips ?chips) (limits yes))
  (settings (smallest-bet ?least&:(< ?chips ?least)))
  =>
  (refuse below-smallest chips ?least))

(defrule bet-at-most-the-largest
  (wager (chips ?chips) (limits yes))
  (settings (largest-bet ?most&:(> ?chips ?most)))
  =>
  (refuse above-largest chips ?most))

(defrule bet-only-chips-that-you-have
  (wager (player ?player) (chips ?chips))
  (wallet (player ?player) (chips ?balance&:(< ?balance ?chips)))
  =>
  (refuse too-few-chips chips ?chips balance ?balance))

(defrule cover-the-worst-case
  (wager (player ?player) (chips ?chips) (worst-case ?worst))
  (wallet (player ?player) (chips ?balance&:(<= ?chips ?balance (- ?worst 1))))
  =>
  (refuse worst-case chips ?worst balance ?balance))

(defrule no-new-bets-at-the-ceiling "A win is always paid in full, so the ceiling stops the next bet instead."
  (wager (player ?player))
  (settings (ceiling ?ceiling))
  (wallet (player ?player) (chips ?balance&:(>= ?balance ?ceiling)))
  =>
  (refuse at-ceiling chips ?ceiling))
