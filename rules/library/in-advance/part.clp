(deffacts in-advance-part
  (part (needs turns) (keeps intends dropped-plan plans-date-from))

  (command (verb ahead) (name none))
  (option (verb ahead) (name plan) (type choice) (choices none))
  (option (verb ahead) (name switch) (type choice) (choices on off)))
