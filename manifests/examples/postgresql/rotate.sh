#!/bin/sh
# Usage: rotate.sh NAMESPACE
# Gives the idle role a new password, and moves the application to it. If it is interrupted, run it again.
# It needs psql 15 or later, and PGHOST and PGDATABASE in the environment.
set -eu
namespace=$1
path=$namespace/postgres

value() { kubectl hsm -n "$namespace" get "$path" --key "$1"; }
# sql KEY runs its standard input as the idle role, with the password in that key.
sql() { PGPASSWORD=$(value "$1") psql --username "$idle" --no-password --no-psqlrc --quiet --set ON_ERROR_STOP=1; }

active=$(value active)
if [ "$active" = blue ]; then idle=green; else idle=blue; fi

# If the stored password doesn't work, an earlier run has rotated it and has not told the database yet.
if sql "$idle" </dev/null 2>/dev/null; then
  kubectl hsm -n "$namespace" rotate postgres-roles --key "$idle"
fi

NEW_PASSWORD=$(value "$idle")
export NEW_PASSWORD
sql "$idle-previous" <<'SQL'
\getenv password NEW_PASSWORD
SET ROLE NONE;
ALTER ROLE SESSION_USER PASSWORD :'password';
SQL

kubectl hsm -n "$namespace" update "$path" --from-literal "active=$idle"
