#include "core/kex-link.h"
#include "net/discovery/kex-txt.h"
#include "net/kex-invite-message.h"

#define HALF_KEY "0123456789abcdef0123456789abcdef"
#define KEY HALF_KEY HALF_KEY
#define LINK "kex://ada.example:81#" KEY

static void
test_accepted (void)
{
  static const char *const cases[][3] = {
    { "ada", "ada:18585" },
    { " Ada.Local \r\n", "ada.local:18585" },
    { "ada:", "ada:18585" },
    { "kök.example:1", "kök.example:1" },
    { "192.0.2.5", "192.0.2.5:18585" },
    { "192.0. 2.5 : 65535", "192.0.2.5:65535" },
    { "\uFEFF192.0.2.5：80\u00A0", "192.0.2.5:80" },
    { "“192.0.2.5”.", "192.0.2.5:18585" },
    { "::1", "[::1]:18585" },
    { "2001:DB8::5:80", "[2001:db8::5:80]:18585" },
    { "[2001:db8::5]", "[2001:db8::5]:18585" },
    { "[ 2001:db8::5 ]:80", "[2001:db8::5]:80" },
    { "fe80::1%enP2s0", "[fe80::1%enP2s0]:18585" },
    { "kex://ada/", "ada:18585" },
    { "kex://ada:80#" KEY, "ada:80", KEY },
    { "kex://[::1]:80/#" KEY, "[::1]:80", KEY },
    { "<KEX://ada#0123456789ABCDEF0123456789ABCDEF\n  " HALF_KEY ">", "ada:18585", KEY },
    { "kex://192.0. 2.5 : 80 #" KEY, "192.0.2.5:80", KEY },
    { "kex://2001:db8::5#" KEY, "[2001:db8::5]:18585", KEY },
    { "kex://[fe80::1%25]:80", "[fe80::1%25]:80" },
    { "kex://[fe80::1%25eth0]:80", "[fe80::1%eth0]:80" },
    { "kex://k%C3%B6k.example", "kök.example:18585" },
    { "Try kex://my–laptop.local. Bring snacks", "my-laptop.local:18585" },
    { "We are at 192.0.2.5:80, come!", "192.0.2.5:80" },
    { "On a phone: http://192.0.2.5:81/#K7RW3XHA.", "192.0.2.5:81" },
    { "192.0.2.5:81/#K7RW3XHA", "192.0.2.5:81" },
    { "IP: 192.0.2.5", "192.0.2.5:18585" },
    { "kex:/ada:80: come", "ada:80" },
    { "kex:80", "kex:80" },
    { "http://[2001:db8::5]:81", "[2001:db8::5]:81" },
    { "http://ada.example/#K7RW3XHA", "ada.example:80" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KexAddress) address = kex_address_parse (cases[i][0], &error);
      g_autoptr (KexAddress) again = NULL;
      g_autofree char *text = NULL;
      g_autofree char *link = NULL;

      g_assert_no_error (error);
      text = kex_address_format (address->host, address->port);
      g_assert_cmpstr (text, ==, cases[i][1]);
      g_assert_cmpstr (address->key, ==, cases[i][2]);

      link = kex_address_format_link (address->host, address->port, KEY);
      again = kex_address_parse (link, NULL);
      g_assert_cmpstr (again->host, ==, address->host);
      g_assert_cmpuint (again->port, ==, address->port);
    }
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "", "Enter" },
    { " kex:// ", "Enter" },
    { "ada:0", "port" },
    { "ada:65536", "port" },
    { "ada:http", "port" },
    { "ada:-1", "port" },
    { "10.0.0.1 23", "not a" },
    { "10.0.1", "not a" },
    { "10.0.0.256", "not a" },
    { "010.0.0.1", "not a" },
    { "my laptop", "not a" },
    { ":80", "not a" },
    { "[::1", "not a" },
    { "[::1]80", "not a" },
    { "[ada]", "not a" },
    { "1:2:3", "not a" },
    { "a..b", "not a" },
    { "ada@bob", "not a" },
    { "ada/path", "not a" },
    { "https://ada", "kex://" },
    { "kex://ada#" HALF_KEY, "incomplete" },
    { "kex://ada#", "incomplete" },
    { "Come to kex://ada#" HALF_KEY "… and be quick", "incomplete" },
    { "kex://ada#" KEY "0", "incomplete" },
    { "192.0.2.5:185 85", "port" },
    { "kex://10.0.0.1 23#" KEY, "not a" },
    { "kex://ada@bob", "not a" },
    { "kex://a%FFb", "not a" },
    { "Come to kex://ada:70000#" KEY, "port" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_null (kex_address_parse (cases[i][0], &error));
      g_assert_error (error, KEX_NET_ERROR, KEX_NET_ERROR_BAD_ADDRESS);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_link_in_any_wrapping (void)
{
  static const char *const pasted[] = {
    "Play with us: " LINK,
    "[1/3/25, 20:15] Ada Lovelace: " LINK " and add a friend",
    LINK "?!",
    LINK "🎲",
    "来吧『" LINK "』。",
    "__" LINK "__",
    "~~`" LINK "`~~",
    "[here](" LINK ")",
    "[kex://ada.example:81#0123…](" LINK ")",
    "<a href=\"" LINK "\">here</a>",
    "Phones: http://192.0.2.5:81/#K7RW3XHA\nLaptops: " LINK,
    "Kex: //Ada.example:81#" KEY,
    "kex://ada\\.example:81\\#" KEY,
    "\u200Ekex://ada.\u200Bexample:81＃" HALF_KEY "\u00AD" HALF_KEY,
    "> kex://ada.example:81#" HALF_KEY "\r\n> " HALF_KEY "\r\n> Ada",
    ">> kex://ada.exam\n>> ple:81#" HALF_KEY "=\n" HALF_KEY,
    "kex://ada.example:81/%23" KEY,
    "https://mail.example/out?to=kex%3a%2f%2fada.example%3a81%23" KEY "&from=me",
    "kex%253A%252F%252Fada.example%253A81%2523" KEY,
    "\xFF " LINK,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pasted); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KexAddress) address = kex_address_parse (pasted[i], &error);

      g_test_message ("case %" G_GSIZE_FORMAT, i);
      g_assert_no_error (error);
      g_assert_cmpstr (address->host, ==, "ada.example");
      g_assert_cmpuint (address->port, ==, 81);
      g_assert_cmpstr (address->key, ==, KEY);
    }
}

static void
test_other_text_has_no_link (void)
{
  static const char *const pasted[] = {
    "",
    "ada",
    "[Game \"kex\"] a1 resign:2",
    "Version 1.2.3.4",
    "http://ada.example/#comments",
    "http://ada.example:8080/wiki",
    "https://192.0.2.5:443/",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pasted); i++)
    {
      g_autofree char *link = kex_link_find (pasted[i]);

      g_assert_cmpstr (link, ==, NULL);
    }
}

static void
test_record_round_trip (void)
{
  const KexAnnouncement sent = { "<b>Åsa’s</b> = 夜", "a-1", KEY, 3, 12, 4, 1, 80, TRUE };
  AvahiStringList *txt = kex_txt_encode (&sent);
  g_autoptr (KexAnnouncement) received = kex_txt_decode (txt, "label", 80);

  g_assert_true (kex_announcement_equal (&sent, received));
  avahi_string_list_free (txt);
}

static KexAnnouncement *
decode_with (const char *entry)
{
  AvahiStringList *txt = avahi_string_list_new ("v=1", "key=" KEY, "id=a", entry, NULL);
  KexAnnouncement *announcement = kex_txt_decode (txt, "label", 80);

  avahi_string_list_free (txt);
  return announcement;
}

static void
test_false_records (void)
{
  g_autoptr (KexAnnouncement) disguised =
      decode_with ("name=a\nb\xE2\x80\xAE\xFF"); /* NOLINT(misc-misleading-bidirectional) */
  g_autoptr (KexAnnouncement) crowded = decode_with ("players=99999999999");

  g_assert_null (kex_txt_decode (NULL, "label", 80));
  g_assert_null (decode_with ("key=" HALF_KEY));
  g_assert_null (decode_with ("id=../../x"));
  g_assert_null (decode_with ("v=-1"));
  g_assert_cmpstr (disguised->name, ==, "a b\uFFFD");
  g_assert_cmpstr (crowded->name, ==, "label");
  g_assert_cmpuint (crowded->players, ==, 0);
}

static void
test_public (void)
{
  static const char *const reachable[] = { "11.0.0.2", "100.128.0.1", "172.32.0.1", "2001:db8::1" };
  static const char *const others[] = { "",           "0.0.0.0",         "10.1.2.3",
                                        "100.64.0.2", "172.31.0.1",      "192.168.1.1",
                                        "192.0.0.2",  "255.255.255.255", "fd00::1",
                                        "fe80::1",    "::ffff:11.0.0.2", "a.example" };

  for (gsize i = 0; i < G_N_ELEMENTS (reachable); i++)
    g_assert_true (kex_address_is_public (reachable[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (kex_address_is_public (others[i]));
}

static void
test_invite_message (void)
{
  const char *const links[] = { "kex://11.0.0.2:81#" KEY, "kex://[2001:db8::1]:82#" KEY, NULL };
  g_autofree char *message =
      kex_invite_message_format ("🔑 Mine: kex://x", links, "K7RW3XHA", "a: b #1");
  g_autofree char *pasted =
      g_strconcat ("Ada wrote:\r\n", message,
                   "\r\nkex://eve.example#" HALF_KEY "ffffffffffffffffffffffffffffffff", NULL);
  g_autoptr (KexAddress) first = kex_address_parse (pasted, NULL);
  g_auto (GStrv) addresses = kex_invite_message_dup_addresses (pasted, first);
  g_autofree char *password = kex_invite_message_dup_password (pasted);

  g_assert_nonnull (strstr (message, "http://11.0.0.2:81/#K7RW3XHA\n"));
  g_assert_cmpstrv (addresses, ((const char *[]){ "11.0.0.2:81", "[2001:db8::1]:82", NULL }));
  g_assert_cmpstr (password, ==, "a: b #1");
  g_assert_null (kex_invite_message_dup_password (LINK));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/address/accepted", test_accepted);
  g_test_add_func ("/address/refused", test_refused);
  g_test_add_func ("/address/link-in-any-wrapping", test_link_in_any_wrapping);
  g_test_add_func ("/address/other-text-has-no-link", test_other_text_has_no_link);
  g_test_add_func ("/address/public", test_public);
  g_test_add_func ("/address/invite-message", test_invite_message);
  g_test_add_func ("/discovery/round-trip", test_record_round_trip);
  g_test_add_func ("/discovery/false-records", test_false_records);
  return g_test_run ();
}
