play-friend = Challenge anyone
command-challenge = Challenge a friend, or anyone
    .opponent = Whom to play; anyone may accept if left out
    .stake = Chips that each puts in; the winner takes them all
command-resign = Give up your game, or withdraw your challenge
stake = Stake: { chips } each
challenged = { $player }, you have been challenged.
invited = Do you accept, { $player }? { duels--expiry }
open-challenge = Who will play { $player }? Anyone may accept. { duels--expiry }
duels--expiry = { $slow ->
        [yes] It is a slow game, with a day for each move. The challenge expires after a day.
       *[no] The challenge expires after five minutes.
    }
duels--slow = 🐢 Move by { $host--time }
called-off = { $how ->
        [declined] { $player } declined. Any stake went back.
        [withdrawn] The challenge was withdrawn. Any stake went back.
       *[unanswered] The challenge to { $player } expired. Any stake went back.
    }
open-called-off = { $how ->
        [withdrawn] The challenge was withdrawn. Any stake went back.
       *[unanswered] Nobody accepted, and the challenge expired. Any stake went back.
    }
you-left = It is called off, and any stake went back.
void = The game ended before both sides had moved, so it is void and any stakes went back.
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-challenge = Rematch
duels--accept = { $chips ->
        [0] { button-accept }
       *[other] { button-accept } · { chips }
    }
duels--rematch = { $chips ->
        [0] { button-challenge }
       *[other] { button-challenge } · { chips }
    }
button-leave = Resign
sure-leave = Resign this game?
no-no-table = You have no game in this channel. `/{ -game } start` begins one.
no-own-opponent = You cannot challenge yourself. `/{ -game } start` plays the computer.
no-own-challenge = This is your own challenge. Wait for someone else to accept it, or withdraw it.
no-challenge-pending = You already have a challenge waiting here. `/{ -game } resign` withdraws it.
no-other-stake = { $player } has already challenged you, for { chips }. Challenge them with that stake to accept.
no-cannot-stake = { $player } cannot play for chips now. Once this challenge is off, you can play without a stake.
no-not-invited = Only { $player } can accept this challenge.
