play-friend = Retar a cualquiera
command-challenge = Reta a otra persona, o a cualquiera
    .opponent = Contra quién juegas; si no lo indicas, puede aceptar cualquiera
    .stake = Fichas que pone cada cual; quien gana se las lleva todas
command-resign = Abandona tu partida, o retira tu reto
stake = Apuesta: { chips } por cabeza
challenged = { $player }, te han retado.
invited = ¿Aceptas, { $player }? { duels--expiry }
open-challenge = ¿Quién juega con { $player }? Cualquiera puede aceptar. { duels--expiry }
duels--expiry = { $slow ->
        [yes] Es una partida lenta, con un día por jugada. El reto caduca en un día.
       *[no] El reto caduca a los cinco minutos.
    }
duels--slow = 🐢 Plazo: { $host--time }
called-off = { $how ->
        [declined] { $player } lo ha rechazado. Si había apuesta, se ha devuelto.
        [withdrawn] El reto se ha retirado. Si había apuesta, se ha devuelto.
       *[unanswered] El reto a { $player } ha caducado. Si había apuesta, se ha devuelto.
    }
open-called-off = { $how ->
        [withdrawn] El reto se ha retirado. Si había apuesta, se ha devuelto.
       *[unanswered] Nadie ha aceptado y el reto ha caducado. Si había apuesta, se ha devuelto.
    }
you-left = Queda anulado. Si había apuesta, se ha devuelto.
void = La partida acabó antes de que movieran los dos bandos, así que se anula y se devuelve lo apostado.
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-challenge = Revancha
duels--accept = { $chips ->
        [0] { button-accept }
       *[other] { button-accept } · { chips }
    }
duels--rematch = { $chips ->
        [0] { button-challenge }
       *[other] { button-challenge } · { chips }
    }
button-leave = Abandonar
sure-leave = ¿Abandonas esta partida?
no-no-table = No tienes partida en este canal. `/{ -game } start` empieza una.
no-own-opponent = No puedes retarte a ti. `/{ -game } start` juega contra la máquina.
no-own-challenge = Este reto es tuyo. Espera a que otra persona lo acepte, o retíralo.
no-challenge-pending = Ya tienes un reto pendiente aquí. `/{ -game } resign` lo retira.
no-other-stake = { $player } ya te ha retado, por { chips }. Devuelve el reto con esa apuesta para aceptar.
no-cannot-stake = { $player } no puede jugarse fichas ahora. Cuando se cierre este reto, puedes retarle sin apuesta.
no-not-invited = Solo { $player } puede aceptar este reto.
