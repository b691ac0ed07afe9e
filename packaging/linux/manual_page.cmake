# Writes PAGE from what PROGRAM --help says in LANGUAGE, so that the two cannot differ.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET PROGRAM FILENAME name)
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 ${PROGRAM} --help --lang ${LANGUAGE}
    OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

string(REPLACE ${PROGRAM} ${name} help "${help}")
# Qt wraps the explanations of the window's options.
string(REGEX REPLACE "([^ \n]  +[^\n]*)\n         +" "\\1 " help "${help}")
string(REPLACE "-" "\\-" help "${help}")
string(REGEX MATCH "^[^:]*: ([^\n]*)\n(.*)" help "${help}")
set(usage "${CMAKE_MATCH_1}")
set(body "${CMAKE_MATCH_2}")
# An entry is indented by two spaces, and its explanation stands further right or on the next line.
string(REGEX REPLACE "\n  ([^ \n]([^ \n]| [^ \n])*)(\n| )  *" "\n.TP\n\\\\fB\\1\\\\fR\n" body "${body}")
string(REGEX REPLACE "\n\n+" "\n.PP\n" body "${body}")
string(STRIP "${body}" body)

set(summary_en "review requirements in English and Korean")
set(summary_ko "한국어와 영어 요구사항 검토")
string(REPLACE "-" "\\-" title ${name})
string(TOUPPER ${title} capitals)
string(TIMESTAMP date "%Y-%m-%d" UTC)
cmake_path(REMOVE_EXTENSION PAGE LAST_ONLY OUTPUT_VARIABLE plain)
file(WRITE ${plain} ".TH ${capitals} 1 ${date} \"Shallot ${VERSION}\"
.nh
.ad l
.SH NAME
${title} \\- ${summary_${LANGUAGE}}
.SH SYNOPSIS
${usage}
.SH DESCRIPTION
${body}
.SH SEE ALSO
.BR shallot (1),
.BR shallot\\-cli (1),
.I /usr/share/doc/shallot/README.md
")
execute_process(COMMAND gzip -9nf ${plain} COMMAND_ERROR_IS_FATAL ANY)
