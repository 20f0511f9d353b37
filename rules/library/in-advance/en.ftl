plan-chosen = ✅ { plan }
plan-dropped = ⚠️ { plan } lapsed unplayed.
