# shellcheck shell=bash disable=SC2154
# Runs Precon. The checkout's launcher and the installed one both end by sourcing this file, having set:
#   java     the Java program
#   app      the folder with precon.jar and lib/
#   flags    the folder of files with Java's options
#   samples  the folder of samples
#   cache    a folder for class archives, which belong to this one build in this one place
#   javafx   an array of the options that find JavaFX

# Under any other locale Java cannot open a file whose name is outside ASCII.
[[ ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} =~ [Uu][Tt][Ff]-?8 ]] || export LC_ALL=C.UTF-8

options=(-cp "$app/precon.jar:$app/lib/*" "-Dprecon.samples=$samples" "@$flags/all")

may_archive() {
  [[ -z ${PRECON_NO_ARCHIVE:-} ]] && mkdir -p "$cache" 2>/dev/null && [[ -w $cache ]]
}

# Archived classes halve a short command's time. Where they cannot be made, Precon just starts more slowly.
archive_commands() {
  local scratch
  scratch=$(mktemp -d "$cache/rehearsal.XXXXXX") || return 0
  "$java" "${options[@]}" "-XX:ArchiveClassesAtExit=$scratch/commands.jsa" precon.cli.Rehearsal "$scratch" </dev/null >/dev/null 2>&1 || true
  mv -f "$scratch/commands.jsa" "$cache/commands.jsa" 2>/dev/null || touch "$cache/commands.jsa"
  rm -rf "$scratch"
}

case ${1:-open} in
  open)
    options+=(${javafx[@]+"${javafx[@]}"} "@$flags/window" "@$flags/quick-compiler")
    [[ $OSTYPE != linux* ]] || options+=("@$flags/linux-window")
    # The window cannot be rehearsed without a display, so its first run is archived as it closes.
    if [[ -f $cache/window.jsa ]]; then
      options+=("-XX:SharedArchiveFile=$cache/window.jsa")
    elif [[ -n ${DISPLAY:-} || $OSTYPE != linux* ]] && [[ " $* " != *" -"* ]] && may_archive; then
      options+=("-XX:ArchiveClassesAtExit=$cache/window.jsa")
    fi
    ;;
  *)
    options+=(-XX:+UseParallelGC)
    if [[ ! -f $cache/commands.jsa ]] && may_archive; then archive_commands; fi
    [[ ! -s $cache/commands.jsa ]] || options+=("-XX:SharedArchiveFile=$cache/commands.jsa")
    [[ $1 != simulate ]] || options+=("@$flags/quick-compiler")
    [[ $1 != render && $1 != report ]] || options+=(${javafx[@]+"${javafx[@]}"})
    ;;
esac
# shellcheck disable=SC2086 # The user's options are split on purpose.
exec "$java" "${options[@]}" ${PRECON_JAVA_OPTIONS:-} precon.Main "$@"
