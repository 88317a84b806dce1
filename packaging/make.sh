# Sourced by ./run, in the checkout, for `bundle` and `package SYSTEM`.

source packaging/common.sh

case "$*" in
  bundle | "bundle -d "*)
    bundle "${@:2}" ;;
  "package linux" | "package windows" | "package macos")
    source "packaging/$2/build.sh" ;;
  *)
    fail "Use: ./run bundle [-d LIST], or ./run package linux|windows|macos" ;;
esac
