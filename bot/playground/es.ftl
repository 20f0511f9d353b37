play-greeting =
    Te damos la bienvenida a Tapete. Prueba /help y pulsa un botón escribiendo su número.
    Eres Ana. Escribe :as Ben para jugar como otra persona, o :help para saber más.
play-help =
    /COMANDO        un comando; las opciones van en orden o como nombre:valor; Tab completa
    NÚMERO          pulsa el último botón u opción de menú que salió con ese número
    {"["}TEXTO]         pulsa el botón con ese texto; lo que sigue responde a su pregunta
    :as NOMBRE      juega como otra persona, igual que con NOMBRE> al principio; solo Ana administra
    :in CANAL       ve a un canal, o a un hilo por parte de su nombre
    :in dm          ve a un mensaje directo; :in group es un chat donde solo Ana instaló la app
    :role NOMBRE    ponte ese rol, o quítatelo
    :lang CÓDIGO    cambia tu idioma y el del servidor, como en o es
    :skip SEGUNDOS  adelanta el reloj del bot; :wait SEGUNDOS espera de verdad
    :stack COSAS    di qué sale a continuación, como :stack 7h Qs o :stack 6 6 1
    :seed NÚMERO    haz repetible lo que se reparte en las mesas nuevas
    :facts          lista lo que guarda la mesa de la última jugada, o los hechos de las plantillas que nombres
    :why REGLA      explica por qué esa regla no se disparó en la última jugada
    :replay         repite la última jugada, regla por regla; :replay all repite toda su mesa
    :reload         vuelve a leer las carpetas de los juegos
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
play-unknown-control = Prueba :as NOMBRE, :in CANAL, :stack COSAS, :skip SEGUNDOS o :why REGLA. :help los lista todos.
play-unknown-command = No existe { $name }. Prueba { $commands }.
play-group = /{ $name } tiene estos comandos: { $commands }.
play-not-here = /{ $name } no funciona aquí. Cambia de sitio con :in general o :in dm.
play-admins-only = /{ $name } es para quien administra el servidor. Cambia con :as Ana.
play-not-installed = Solo Ana ha instalado Tapete, así que en este chat { $name } solo puede pulsar sus botones.
play-which-thread = Puede ser cualquiera de estos hilos: { $threads }.
play-no-thread = Ningún hilo tiene «{ $value }» en el nombre, y el de un canal es una sola palabra.
play-role-given = { $name } tiene ahora el rol @{ $role }.
play-role-taken = { $name } ya no tiene el rol @{ $role }.
play-bad-picks = { $most ->
        [1] Ahí solo se elige una cosa cada vez.
       *[other] En ese menú se eligen de { $least } a { $most } de sus opciones, separadas por espacios.
    }
play-no-buttons = Aquí no hay botones que pulsar. Prueba /help.
play-bad-button = Ese botón no se puede pulsar. Prueba { $numbers }.
play-already-chosen = Esa opción ya está elegida, así que Discord no envía nada.
play-no-answer = El bot no ha respondido.

play-stacked = { $count ->
        [0] Ya no hay nada preparado.
        [one] Eso sale a continuación.
       *[other] Esos { $count } salen a continuación.
    }
play-no-facts = No hay hechos así.
play-reloaded = Los juegos se han leído de nuevo.
why-fired = { $rule } se disparó { $count ->
        [one] una vez
       *[other] { $count } veces
    } en «{ $verb }».
why-no-focus = { $rule } no se disparó en «{ $verb }», porque su módulo { $module } nunca tuvo el foco.
why-overtaken = { $rule } encajó en «{ $verb }», pero no se disparó. { $other } fue antes, y luego cambiaron los hechos o se rechazó la jugada.
why-unmatched = { $rule } no se disparó en «{ $verb }». Este patrón nunca encajó junto con los anteriores:
why-facts = { $count ->
        [0] Entonces no había ningún hecho { $template }.
       *[other] Los hechos { $template } eran entonces:
    }
no-step-yet = Haz antes una jugada.
no-such-rule = Ninguna regla tiene «{ $rule }» en el nombre. Prueba { $rules }.
no-one-rule = Puede ser cualquiera de estas: { $rules }.
no-such-template = No existe la plantilla «{ $template }».
why-refused = Esa jugada se rechazó, con el mensaje { $message }.
play-stacked-tokens = Esto no son cartas, así que se toman como fichas: { $tokens }.
play-control-usage = Se escribe así: { $usage }.
play-table-unfit = Una mesa de { $game } ya no encaja con sus reglas, así que se ha cerrado y pagado.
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
play-bad-role = «{ $value }» no sirve como nombre de rol. Prueba habituales o @habituales.
play-bad-channel = «{ $value }» no es un nombre de canal. Prueba #general.

browser-needs-extra = Hace falta el extra «browser». En la carpeta de Tapete, ejecuta: pip install ".[browser]"
browser-address = Tapete está en { $address } hasta que pulses Ctrl-C.
browser-topic = Escribe /help abajo. Para jugar como otra persona, cambia «Viewing as». Solo Ana administra.
