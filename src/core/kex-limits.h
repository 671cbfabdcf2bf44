#pragma once

/* Every limit on what comes from outside. docs/limits.md lists them for people. */

/* Matches and records */
#define KEX_MAX_SEATS 64
#define KEX_MAX_ACTIONS 10000
#define KEX_MAX_RECORD_BYTES 1048576

/* Text, in characters */
#define KEX_MAX_NAME_CHARS 40
#define KEX_MAX_PARTY_NAME_CHARS 80
#define KEX_MAX_CHAT_CHARS 500

/* Messages */
#define KEX_MAX_MESSAGE_BYTES 1048576
#define KEX_MAX_REQUEST_BYTES 16384
#define KEX_MAX_MESSAGE_DEPTH 16
#define KEX_MAX_OBJECT_MEMBERS 4096
#define KEX_MAX_MESSAGE_FRAGMENTS 256
#define KEX_MAX_SEND_QUEUE_BYTES 4194304

/* Rates: a burst, refilled at so many a second */
#define KEX_CHAT_BURST 20
#define KEX_CHAT_PER_SECOND 2
#define KEX_REQUEST_BURST 400
#define KEX_REQUESTS_PER_SECOND 50

/* Wrong passwords: a burst, then one every so many seconds. The party's own budget holds against a
 * guesser with many addresses. */
#define KEX_ADDRESS_GUESS_BURST 10
#define KEX_ADDRESS_GUESS_SECONDS 10
#define KEX_PARTY_GUESS_BURST 100
#define KEX_PARTY_GUESS_SECONDS 1

/* A party */
#define KEX_MAX_TABLES 256
#define KEX_MAX_TABLES_PER_KEY 4
#define KEX_MAX_PEOPLE_PER_KEY 64
#define KEX_MAX_PLAYERS 2048
#define KEX_MAX_KEEPERS 128
#define KEX_MAX_REMEMBERED_KEYS 2048
#define KEX_MAX_CHAT_HISTORY 100
#define KEX_MAX_RESULTS 512
#define KEX_MAX_TURN_SECONDS 3600

/* Teams: the members of one, and how many `set-teams` makes */
#define KEX_MAX_TEAM_MEMBERS KEX_MAX_SEATS
#define KEX_MAX_TEAMS 4

/* Connections */
#define KEX_MAX_CONNECTIONS 2048
#define KEX_MAX_CONNECTIONS_PER_ADDRESS 128
#define KEX_MAX_REFUSALS 32
#define KEX_MAX_HANDSHAKE_BYTES 32768
#define KEX_MAX_HTTP_REQUEST_BYTES 16384
#define KEX_HANDSHAKE_SECONDS 10
#define KEX_SILENCE_SECONDS 8
#define KEX_ABSENCE_SECONDS 60
#define KEX_BROWSER_ABSENCE_SECONDS 600
#define KEX_ABANDONED_DAYS 30

/* Finding a host */
#define KEX_MAX_HOST_ADDRESSES 16
#define KEX_MAX_DISCOVERY_RECORDS 256
#define KEX_MAX_ROUTER_ANSWER_BYTES 65536

/* The work that a host may ask of a guest for a password */
#define KEX_MIN_PASSWORD_ITERATIONS 100000
#define KEX_MAX_PASSWORD_ITERATIONS 2000000

/* The longest that showing one move may take */
#define KEX_MAX_SHOW_MS 5000
