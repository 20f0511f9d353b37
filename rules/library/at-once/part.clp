(deffacts at-once-part
  (part (keeps choosing chosen) (shows choosing)))
