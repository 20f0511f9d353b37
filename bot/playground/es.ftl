play-greeting =
    Te damos la bienvenida a Tapete. Prueba /help y pulsa un botón escribiendo su número.
    Eres Ana. Escribe :as Ben para jugar como otra persona, o :help para saber más.
play-help =
    /COMANDO        un comando; las opciones van en orden o como nombre:valor; Tab completa
    NÚMERO          pulsa el último botón u opción de menú que salió con ese número
    :as NOMBRE      juega como otra persona; solo Ana administra el servidor
    :in CANAL       ve a otro canal, o a un mensaje directo con :in dm
    :lang CÓDIGO    cambia tu idioma y el del servidor, como en o es
    :wait SEGUNDOS  deja pasar el tiempo
    :quit           sal

play-private = (solo { $name } puede verlo)
play-edited = (editado)
play-unchanged = (sin cambios)
play-modal = Escribe tu respuesta, o deja la línea vacía para cancelar.
play-modal-cancelled = (cancelado)
play-elsewhere = Mientras tanto, en { $place }:
play-attachment = Adjunto: { $name }
play-time-ahead = en { $span }
play-time-ago = hace { $span }

play-unknown-line = Escribe un comando como /help, el número de un botón o :help.
play-unknown-control = Prueba :as NOMBRE, :in CANAL, :lang CÓDIGO, :wait SEGUNDOS, :help o :quit.
play-unknown-command = No existe { $name }. Prueba { $commands }.
play-group = /{ $name } tiene estos comandos: { $commands }.
play-not-here = /{ $name } no funciona aquí. Cambia de sitio con :in general o :in dm.
play-admins-only = /{ $name } es para quien administra el servidor. Cambia con :as Ana.
play-no-buttons = Aquí no hay botones que pulsar. Prueba /help.
play-bad-button = Ese botón no se puede pulsar. Prueba { $numbers }.
play-already-chosen = Esa opción ya está elegida, así que Discord no envía nada.
play-no-answer = El bot no ha respondido.

no-unreadable-item = «{ $item }» no es una carta como 7h, ni un número, ni una ficha en minúsculas.
no-long-stack = Se pueden preparar { $most } elementos como máximo.
no-stack-missed = Tocaba { $item }, pero «{ $source }» no lo tiene, así que se descarta el resto de lo preparado.

play-missing-option = Falta «{ $name }». Escribe { $usage }.
play-spare-words = Ninguna opción admite «{ $value }». Escribe { $usage }.
play-bad-choice = «{ $name }» no puede ser «{ $value }». Elige entre { $choices }.
play-bad-integer = «{ $name }» admite un número entero, no «{ $value }».
play-too-small = «{ $name }» debe ser como mínimo { $least }.
play-too-large = «{ $name }» debe ser como máximo { $most }.
play-bad-length = «{ $name }» admite de { $least } a { $most } caracteres.
play-bad-person = «{ $value }» no es un nombre de jugador. Prueba Ben o @Ben.
play-bad-channel = «{ $value }» no es un nombre de canal. Prueba #general.

browser-needs-extra = Hace falta el extra «browser». En la carpeta de Tapete, ejecuta: pip install ".[browser]"
browser-address = Tapete está en { $address } hasta que pulses Ctrl-C.
browser-topic = Escribe /help abajo. Para jugar como otra persona, cambia «Viewing as». Solo Ana administra.
