(deffacts open-table-part
  (part)

  (command (verb leave))
  (command (verb look) (name none)))
