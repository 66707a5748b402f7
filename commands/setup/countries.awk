# Joins tzdata's zone.tab and iso3166.tab into lines of "zones: country".
BEGIN { FS = "\t" }
/^#/ { next }
NR == FNR { zones[$1] = zones[$1] " " $3; next }
$1 in zones { print substr(zones[$1], 2) ": " $2 }
