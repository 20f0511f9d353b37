(deffacts duels-part
  (part (needs turns) (keeps match side invitation ending) (shows match side invitation ending)
        (arguments opponent side stake)))
