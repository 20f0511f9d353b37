(deffacts stacks-part
  (part (keeps stack) (shows stack)))
