(deffacts computers-part
  (part)

  ;; For the lobby's command.
  (option (verb open) (name computers) (type integer) (required no) (least 0) (most 19))
  (opening (verb open) (with computers 1) (label play-computer)))
