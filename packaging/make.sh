# Sourced by ./run, in the checkout, for `bundle` and `package SYSTEM`.

source packaging/common.sh

case "$*" in
  bundle)
    bundle ;;
  "package linux" | "package windows" | "package macos")
    source "packaging/$2/build.sh" ;;
  *)
    fail "Use: ./run bundle, or ./run package linux|windows|macos" ;;
esac
