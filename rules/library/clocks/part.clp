(deffacts clocks-part
  (part (needs turns) (keeps bank) (shows bank)))
