#pragma once

#include "core/kex-game.h"
#include "net/kex-message.h"

/* The words of docs/protocol.md that both a host and its guests read and write. */

typedef enum
{
  KEX_PHASE_WAITING,
  KEX_PHASE_PLAYING,
  KEX_PHASE_OVER,
} KexPhase;

/* Who has a seat. */
typedef enum
{
  KEX_HOLDER_OPEN,
  KEX_HOLDER_PERSON,
  KEX_HOLDER_BOT,
  KEX_HOLDER_TEAM,
} KexHolder;

/* How a team's members share their seat. */
typedef enum
{
  KEX_TEAM_TURNS,
  KEX_TEAM_VOTE,
} KexTeamMode;

/* The timer of a table where a team votes, if it has none. */
#define KEX_DEFAULT_VOTE_SECONDS 30

/* What an offer is for. */
typedef enum
{
  KEX_PROPOSAL_NONE,
  KEX_PROPOSAL_DRAW,
  KEX_PROPOSAL_UNDO,
  KEX_PROPOSAL_RESIGN, /* within a team */
} KexProposal;

/* What a computer can do beyond the first release of the protocol. */
typedef enum
{
  KEX_FEATURES_NONE = 0,
  KEX_FEATURE_PATCHES = 1 << 0,     /* applies patches to its copy of the party */
  KEX_FEATURE_BROWSERS = 1 << 1,    /* as a host, it lets browsers in */
  KEX_FEATURE_VIEWS = 1 << 2,       /* a guest wants views of its tables; a host makes them */
  KEX_FEATURE_LEASES = 1 << 3,      /* as a host, it grants leases */
  KEX_FEATURE_LEVELS = 1 << 4,      /* it knows all ten levels, and not only the named ones */
  KEX_FEATURE_PLACINGS = 1 << 5,    /* as a host, it keeps places, points and series */
  KEX_FEATURE_TOURNAMENTS = 1 << 6, /* a guest shows tournaments; a host runs them */
  KEX_FEATURE_PREVIEWS = 1 << 7,    /* as a host, it sends previews and lets big screens in */
  KEX_FEATURE_TABLES = 1 << 8,      /* tables follow the people: see KexLineup */
  KEX_FEATURE_TEAMS = 1 << 9,       /* a guest shows and joins teams; a host seats them */
} KexFeatures;

/* What this version says in `welcome`, and in `hello`, where it has the rules and needs no view. */
#define KEX_HOST_FEATURES                                                                          \
  (KEX_FEATURE_PATCHES | KEX_FEATURE_BROWSERS | KEX_FEATURE_VIEWS | KEX_FEATURE_LEASES             \
   | KEX_FEATURE_LEVELS | KEX_FEATURE_PLACINGS | KEX_FEATURE_TOURNAMENTS | KEX_FEATURE_PREVIEWS    \
   | KEX_FEATURE_TABLES | KEX_FEATURE_TEAMS)
#define KEX_GUEST_FEATURES (KEX_HOST_FEATURES & ~KEX_FEATURE_VIEWS)

/* How long a host that has granted a lease confirms nothing without its deputy. */
#define KEX_LEASE_SECONDS 4

/* By value, and ended by NULL. The words of the features are in the order of their bits. */
extern const char *const kex_phase_words[];
extern const char *const kex_holder_words[];
extern const char *const kex_team_mode_words[];
extern const char *const kex_proposal_words[];
extern const char *const kex_feature_words[];

/* The readers take a NULL object and any content. */

/* A number with room left to count on from it; 0 for anything else. */
guint kex_read_count (JsonObject *object, const char *name);
/* The index of a string member among `words`; -1 if it is none of them. */
int kex_read_word (JsonObject *object, const char *name, const char *const *words);
void kex_write_strings (JsonObject *object, const char *name, char *const *strings);
/* From `game`, `variant` and the length of `seats`. */
gboolean kex_read_setup (JsonObject *object, KexGameLookup find_game, KexSetup *setup,
                         GError **error);

/* From `strength`, or without it from `level`. If that is no level, this gives the default and
 * returns FALSE. */
gboolean kex_read_level (JsonObject *object, const KexGame *game, KexLevel *level);
/* Both: `level` is the nearest name, for an older Kex. */
void kex_write_level (JsonObject *object, const KexGame *game, KexLevel level);

/* The list `features`, without the words that this version does not know. */
KexFeatures kex_read_features (JsonObject *object);
void kex_write_features (JsonObject *object, KexFeatures features);
/* Whether the `features` of `offered` has every word in that of `needed`, known here or not. */
gboolean kex_features_cover (JsonObject *offered, JsonObject *needed);
