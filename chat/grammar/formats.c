// Each pattern is its RFC's grammar, less the corners that common validators refuse: the year 0, leap
// seconds, quoted mailboxes, and Punycode labels, which no pattern can check.
#include "chat/grammar/formats.h"

#include "base/memory.h"

#define LEAP_YEAR "(\\d\\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00)"
#define MONTH_AND_DAY "((0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
#define DATE "(?!0000)(\\d{4}-" MONTH_AND_DAY "|" LEAP_YEAR "-02-29)"
#define CLOCK "([01]\\d|2[0-3]):[0-5]\\d"
#define TIME CLOCK ":[0-5]\\d(\\.\\d{1,9})?(Z|[+-]" CLOCK ")"

#define COUNT(unit) "\\d{1,9}" unit
// Of three units, the first and the last do not come without the middle one.
#define UNITS(a, b, c) "(" COUNT(a) "|(" COUNT(a) ")?" COUNT(b) "(" COUNT(c) ")?|" COUNT(c) ")"
#define DURATION_TIME "T" UNITS("H", "M", "S")
#define DURATION "P(" COUNT("W") "|" UNITS("Y", "M", "D") "(" DURATION_TIME ")?|" DURATION_TIME ")"

#define LABEL "(?![Xx][Nn]--)[A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?"
#define HOSTNAME LABEL "(\\." LABEL ")*"
#define MAIL_ATOM "[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
#define EMAIL MAIL_ATOM "(\\." MAIL_ATOM ")*@([A-Za-z0-9]+(-+[A-Za-z0-9]+)*\\.)+[A-Za-z]{2,}"

#define OCTET "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"
#define IPV4 OCTET "(\\." OCTET "){3}"
#define HEX "[0-9A-Fa-f]"
#define GROUP HEX "{1,4}"
#define GROUPS(count) "(" GROUP ":){" count "}"
#define BEFORE_GAP(most) "(" GROUPS("0," most) GROUP ")?::"
#define LAST_TWO "(" GROUP ":" GROUP "|" IPV4 ")"
// clang-format off
#define IPV6                                                                                                 \
    "((" GROUPS("6") "|::" GROUPS("5") "|" BEFORE_GAP("0") GROUPS("4") "|" BEFORE_GAP("1") GROUPS("3")       \
    "|" BEFORE_GAP("2") GROUPS("2") "|" BEFORE_GAP("3") GROUPS("1") "|" BEFORE_GAP("4") ")" LAST_TWO         \
    "|" BEFORE_GAP("5") GROUP "|" BEFORE_GAP("6") ")"
// clang-format on

#define UUID(version, variant) HEX "{8}-" HEX "{4}-" version HEX "{3}-" variant HEX "{3}-" HEX "{12}"

#define URI_CHARACTER(extra) "([A-Za-z0-9._~!$&'()*+,;=" extra "-]|%" HEX HEX ")"
#define HOST "(" URI_CHARACTER("") "+|\\[" IPV6 "\\])"
#define AUTHORITY "//((" URI_CHARACTER(":") "*@)?" HOST "(:\\d{1,5})?)?"
#define PATH "(" AUTHORITY "(/" URI_CHARACTER(":@/") "*)?|(?!//)" URI_CHARACTER(":@/") "*)"
#define QUERY_AND_FRAGMENT "(\\?" URI_CHARACTER(":@/?") "*)?(#" URI_CHARACTER(":@/?") "*)?"
#define SCHEME "[A-Za-z][A-Za-z0-9+.-]*:"
#define URI SCHEME PATH QUERY_AND_FRAGMENT
#define URI_REFERENCE "(" SCHEME "|(?![^/?#]*:))" PATH QUERY_AND_FRAGMENT
#define POINTER "(/([^/~]|~[01])*)*"

static const string_format formats[] = {
    {"date-time", DATE "T" TIME, 0},
    {"date", DATE, 0},
    {"time", TIME, 0},
    {"duration", DURATION, 0},
    {"email", EMAIL, 254},
    {"idn-email", EMAIL, 254},
    {"hostname", HOSTNAME, 253},
    {"idn-hostname", HOSTNAME, 253},
    {"ipv4", IPV4, 0},
    {"ipv6", IPV6, 0},
    {"uuid", UUID(HEX, HEX), 0},
    {"uuid1", UUID("1", "[89ABab]"), 0}, // these four are pydantic's
    {"uuid3", UUID("3", "[89ABab]"), 0},
    {"uuid4", UUID("4", "[89ABab]"), 0},
    {"uuid5", UUID("5", "[89ABab]"), 0},
    {"uri", URI, 0},
    {"iri", URI, 0},
    {"uri-reference", URI_REFERENCE, 0},
    {"iri-reference", URI_REFERENCE, 0},
    {"json-pointer", POINTER, 0},
    {"relative-json-pointer", "(0|[1-9]\\d?)(#|" POINTER ")", 0},
    {"uri-template", NULL, 0},
    {"regex", NULL, 0},
};

const string_format *format_find(const json *name) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (json_is_string(name, formats[i].name))
            return &formats[i];
    return NULL;
}
