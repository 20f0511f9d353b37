plan-chosen = ✅ { plan }
plan-dropped = ⚠️ { plan } caducó sin jugarse.
