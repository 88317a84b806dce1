# Sourced by ./run, in the checkout, for `bundle` and `package SYSTEM`.

source packaging/common.sh

case "$*" in
  bundle | "bundle --model-only")
    bundle "${@:2}" ;;
  "package linux" | "package windows" | "package macos")
    source "packaging/$2/build.sh" ;;
  *)
    fail "Use: ./run bundle [--model-only], or ./run package linux|windows|macos" ;;
esac
