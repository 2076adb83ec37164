-- zuma.lua: the LuaJIT binding of zuma-solver, for LÖVE and any other LuaJIT host.
--
--     require("zuma").solve("RRWWRRBBRR", "WB").shots == 2
--
-- Each name stands for the one in zuma.h, which is the reference. Unlike there, colors, slots and
-- indices count from 1, so a shot is table.insert(chain, shot.slot, shot.color), and enumerations
-- are strings. WILD, BLAST and SWEEP count as colors do, and BREAK, BOMB and DISCARD keep
-- their values. A failure raises "zuma: STATUS: message".

local ffi = require("ffi")

local zuma = {}

-- Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
local DECLARED, DECLARATIONS = "ZumaDeclared1002000", [[
typedef int ZumaDeclared1002000;
typedef struct ZumaSolver ZumaSolver;
typedef struct { uint32_t size; uint32_t match_length; uint32_t method; uint32_t goal; uint64_t work_limit; uint64_t
    time_limit_micros; uint64_t memory_limit_bytes; uint64_t effort; uint32_t cascade; uint32_t radius; } ZumaOptions;
typedef struct { int32_t slot; uint8_t color; uint8_t window_index; uint16_t reserved; } ZumaShot;
typedef struct { int32_t slot; int32_t ball; uint32_t is_in_front; float x; float y; float dx; float dy; float
    tolerance; float hit_x; float hit_y; float time; uint32_t reserved; } ZumaAim;
typedef struct { uint32_t size; uint32_t stop; uint32_t outcome; int32_t shots; int32_t lower_bound; int32_t balls_left;
    ZumaShot hint; uint64_t work; uint32_t grade; int32_t first_shots; int32_t keeping_par; int32_t keeping_win;
    uint32_t levels; uint32_t reserved; uint32_t has_hint; uint32_t scores; int64_t solutions; double difficulty;
    uint32_t has_aim; uint32_t aims; ZumaAim aim; } ZumaReport;
typedef struct { uint32_t size; float x; float y; float speed; float ball_size; float shot_size; float muzzle; float
    delay; float slide_x; float slide_y; float dx; float dy; float steadiness; uint32_t reserved; } ZumaShooter;
typedef struct { uint32_t size; uint32_t version; uint64_t seed; uint64_t offset; uint32_t count; uint32_t length;
    uint32_t colors; uint32_t match_length; uint32_t min_par; uint32_t max_par; uint32_t slack; uint32_t longest_run;
    uint32_t grade; uint32_t reserved; uint32_t max_length; uint32_t max_singles; uint32_t window; uint32_t discard;
    uint32_t unique; uint32_t ramp; double min_difficulty; double max_difficulty; uint32_t cascade; uint32_t radius;
    uint32_t special; uint32_t reserved_2; } ZumaRecipe;
typedef struct { float per_shot; uint32_t coming; float recoil; uint32_t reserved; } ZumaFeed;
typedef struct { ZumaShot shot; uint32_t outcome; int32_t shots; int32_t lower_bound; int32_t balls_left; int32_t
    runs_left; uint32_t reserved[1]; } ZumaMoveValue;
typedef struct { ZumaShot shot; float score; uint32_t reserved; } ZumaMoveScore;
typedef struct { float x; float y; float along; uint32_t track; uint32_t is_hidden; uint32_t reserved; } ZumaPathPoint;
typedef struct { uint32_t color; float along; float speed; uint32_t track; uint32_t is_popping; uint32_t is_joining;
    float future_time; float future_along; uint32_t reserved[2]; } ZumaTrackBall;
typedef struct { uint32_t color; float x; float y; float vx; float vy; uint32_t reserved; } ZumaFlyingBall;
typedef struct { uint32_t kind; uint32_t color; uint32_t start; uint32_t count; uint32_t depth; uint32_t reserved; }
    ZumaEvent;
typedef struct { uint32_t line; int32_t par; uint32_t match_length; uint32_t cascade; uint32_t radius; uint32_t window;
    uint32_t discard; uint32_t others; uint32_t reserved[4]; } ZumaPackLevel;
typedef struct { uint32_t line; int32_t column; uint32_t is_error; uint32_t reserved; } ZumaPackProblem;
uint32_t zuma_version(void);
const char * zuma_status_text(int32_t);
int32_t zuma_find_min_step(const char *, const char *);
int32_t zuma_options_init(ZumaOptions *, size_t);
int32_t zuma_report_init(ZumaReport *, size_t);
int32_t zuma_shooter_init(ZumaShooter *, size_t);
int32_t zuma_recipe_init(ZumaRecipe *, size_t);
int32_t zuma_solver_new(ZumaSolver * *);
void zuma_solver_free(ZumaSolver *);
const char * zuma_message(const ZumaSolver *);
int32_t zuma_cancel(ZumaSolver *);
int32_t zuma_trim(ZumaSolver *);
int32_t zuma_set_options(ZumaSolver *, const ZumaOptions *);
int32_t zuma_set_chain(ZumaSolver *, const uint8_t *, size_t);
int32_t zuma_set_hand(ZumaSolver *, const uint32_t *, size_t);
int32_t zuma_set_queue(ZumaSolver *, const uint8_t *, size_t, uint32_t, uint32_t);
int32_t zuma_set_mask(ZumaSolver *, const uint8_t *, size_t);
int32_t zuma_set_room(ZumaSolver *, const uint32_t *, size_t);
int32_t zuma_set_odds(ZumaSolver *, const uint32_t *, size_t);
int32_t zuma_set_feed(ZumaSolver *, const ZumaFeed *, size_t);
int32_t zuma_solve(ZumaSolver *, ZumaReport *);
int32_t zuma_start(ZumaSolver *, uint32_t);
int32_t zuma_start_generating(ZumaSolver *, const ZumaRecipe *);
int32_t zuma_step(ZumaSolver *, uint64_t, uint64_t, ZumaReport *);
int32_t zuma_get_plan(ZumaSolver *, ZumaShot *, size_t, size_t *);
int32_t zuma_get_moves(ZumaSolver *, ZumaMoveValue *, size_t, size_t *);
int32_t zuma_get_scores(ZumaSolver *, ZumaMoveScore *, size_t, size_t *);
int32_t zuma_get_level(ZumaSolver *, size_t, int32_t *, uint8_t *, size_t, size_t *, uint32_t *, size_t, size_t *);
int32_t zuma_get_level_queue(ZumaSolver *, size_t, uint8_t *, size_t, size_t *);
int32_t zuma_set_paths(ZumaSolver *, const ZumaPathPoint *, size_t);
int32_t zuma_set_field(ZumaSolver *, const ZumaShooter *, const ZumaTrackBall *, size_t, const ZumaFlyingBall *,
    size_t);
int32_t zuma_get_view(ZumaSolver *, uint8_t *, size_t, size_t *, uint8_t *, size_t, size_t *, uint32_t *, size_t, size_t
    *);
int32_t zuma_get_aims(ZumaSolver *, ZumaAim *, size_t, size_t *);
int32_t zuma_play_shot(ZumaSolver *, const ZumaShot *, ZumaEvent *, size_t, size_t *);
int32_t zuma_apply_shot(ZumaSolver *, const ZumaShot *, uint8_t *, size_t, size_t *, ZumaEvent *, size_t, size_t *);
int32_t zuma_close_gaps(ZumaSolver *, const uint32_t *, size_t, uint8_t *, size_t, size_t *, ZumaEvent *, size_t, size_t
    *);
int32_t zuma_parse_balls(ZumaSolver *, const char *, uint8_t *, size_t, size_t *);
int32_t zuma_parse_queue(ZumaSolver *, const char *, uint8_t *, size_t, size_t *);
int32_t zuma_parse_hand(ZumaSolver *, const char *, uint32_t *, size_t, size_t *);
int32_t zuma_format_balls(ZumaSolver *, const uint8_t *, size_t, char *, size_t, size_t *);
int32_t zuma_format_hand(ZumaSolver *, const uint32_t *, size_t, char *, size_t, size_t *);
int32_t zuma_read_pack(ZumaSolver *, const char *, size_t);
int32_t zuma_get_pack_levels(ZumaSolver *, ZumaPackLevel *, size_t, size_t *);
int32_t zuma_get_pack_problems(ZumaSolver *, ZumaPackProblem *, size_t, size_t *);
int32_t zuma_get_pack_message(ZumaSolver *, size_t, char *, size_t, size_t *);
int32_t zuma_get_pack_cell(ZumaSolver *, size_t, const char *, char *, size_t, size_t *);
int32_t zuma_get_pack_title(ZumaSolver *, size_t, size_t, char *, size_t, size_t *);
int32_t zuma_get_pack_mask(ZumaSolver *, size_t, uint8_t *, size_t, size_t *);
int32_t zuma_get_pack_room(ZumaSolver *, size_t, uint32_t *, size_t, size_t *);
int32_t zuma_get_pack_feed(ZumaSolver *, size_t, ZumaFeed *, size_t, size_t *);
int32_t zuma_set_pack_level(ZumaSolver *, size_t);
int32_t zuma_add_pack_level(ZumaSolver *, const char *, int32_t);
int32_t zuma_add_pack_cell(ZumaSolver *, const char *, const char *);
int32_t zuma_write_pack(ZumaSolver *, char *, size_t, size_t *);
int32_t zuma_get_canonical(ZumaSolver *, char *, size_t, size_t *);
]]
zuma.MAX_COLORS = 8
zuma.MAX_KINDS = 12
zuma.MAX_SOLVE_BALLS = 1024
zuma.MAX_CHAIN_BALLS = 8192
zuma.MAX_HAND_BALLS = 4096
zuma.MAX_QUEUE_BALLS = 256
zuma.MAX_SOLUTIONS = 1000
zuma.MAX_PATH_POINTS = 65536
zuma.MAX_FLYING_BALLS = 64
zuma.UNLIMITED = 2147483647
zuma.BREAK = 128
zuma.BOMB = 16
zuma.WILD = 10
zuma.BLAST = 11
zuma.SWEEP = 12
zuma.DISCARD = -1
local NAMES = {
  cascade = { [0]="joined", [1]="off", [2]="front", [3]="back", [4]="either" },
  status = { [-2]="null", [-3]="bad_text", [-4]="bad_color", [-5]="bad_option", [-6]="bad_slot", [-7]="bad_struct",
    [-8]="too_large", [-9]="out_of_order", [-10]="short_buffer", [-11]="out_of_memory", [-12]="unsettled",
    [-13]="unmet_recipe", [-14]="internal", [-15]="bad_geometry" },
  event_kind = { [0]="insert", [1]="pop", [2]="blast", [3]="sweep" },
  goal = { [0]="clear", [1]="best_effort" },
  grade = { [0]="none", [1]="pop", [2]="beside", [3]="any" },
  method = { [0]="auto", [1]="astar", [2]="bfs" },
  outcome = { [0]="unknown", [1]="solved", [2]="optimal", [3]="impossible" },
  special = { [0]="none", [1]="wild", [2]="blast", [3]="sweep" },
  stop = { [0]="done", [1]="paused", [2]="work_limit", [3]="time_limit", [4]="memory_limit", [5]="cancelled",
    [6]="out_of_memory" },
  task = { [0]="solve", [1]="moves", [2]="grade", [3]="advise", [4]="measure", [5]="view" },
}
-- End of the generated part.

-- LuaJIT never frees a type, so a reload of this file must not declare them again.
if not pcall(ffi.typeof, DECLARED) then ffi.cdef(DECLARATIONS) end

local C, loaded_from -- The library, once it is loaded.
local THIS_FILE = debug.getinfo(1, "S").source
local EXACT = 2 ^ 53 -- From here on, a Lua number may be a rounded one.
local UINT32_MAX = 2 ^ 32 - 1

-- Raises an error at the line that called into this file.
local function fail(status, format, ...)
  local level = 2
  while (debug.getinfo(level, "S") or {}).source == THIS_FILE do level = level + 1 end
  error(("zuma: %s: " .. format):format(status, ...), level)
end

local function show(value)
  return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

local function name_of(enumeration, value)
  return NAMES[enumeration][value] or value -- A later library may have more.
end

local function value_of(enumeration, member, name)
  for value, candidate in pairs(NAMES[enumeration]) do
    if candidate == member then return value end
  end
  local choices = table.concat(NAMES[enumeration], ", ", 0)
  fail("bad_option", "%s is %s, but must be one of %s", name, show(member), choices)
end

-- Refuses what the FFI would round or wrap.
local function integer(value, name, min, max, status)
  if type(value) ~= "number" or value % 1 ~= 0 or value < min or value > max then
    local format = "%s is %s, but must be a whole number from %.0f to %.0f"
    fail(status or "bad_option", format, name, show(value), min, max)
  end
  return value
end

local function real(value, name)
  if type(value) ~= "number" then fail("bad_option", "%s is %s, but must be a number", name, show(value)) end
  return value
end

-- A number below 2^53, or any 64 bits as 123ULL or as decimal text.
local function uint64(value, name)
  if type(value) == "cdata" and (ffi.istype("uint64_t", value) or ffi.istype("int64_t", value) and value >= 0) then
    return value
  elseif type(value) == "string" and value:find("^%d+$") then
    local sum = 0ULL
    for digit in value:gmatch(".") do sum = sum * 10 + tonumber(digit) end
    if tostring(sum) ~= value:match("^0*(%d+)") .. "ULL" then
      fail("bad_option", "%s is %s, which is past 64 bits", name, value)
    end
    return sum
  elseif type(value) == "number" and value >= EXACT then
    fail("bad_option", "%s is too large for a Lua number; write it as text or with ULL", name)
  end
  return integer(value, name, 0, EXACT - 1)
end

-- Rounds a fraction up, so that a small allowance does not become 0, which is none.
local function allowance(value, name)
  if type(value) == "number" and value > 0 then value = math.ceil(value) end
  return uint64(value or 0, name)
end

local function table_of(value, name)
  if type(value) ~= "table" then fail("bad_option", "%s is %s, but must be a table", name, show(value)) end
  return value
end

-- Refuses a key that is not among the fields, since what it was meant to set would keep its default.
local function spelt_right(value, name, fields)
  for key in pairs(table_of(value, name)) do
    if not fields[key] then fail("bad_option", "%s is not a field of %s", show(key), name) end
  end
  return value
end

local function length_of(list, name)
  local length = #table_of(list, name)
  for key in pairs(list) do
    if type(key) == "number" and (key < 1 or key > length) then
      fail("bad_option", "%s must count from 1 with no gaps, but has the index %s", name, key)
    end
  end
  return length
end

-- Copies a list into a C array, by default of bytes, that has room for one more item.
local function array_of(list, name, convert, array_type)
  local length = length_of(list, name)
  local array = ffi.new(array_type or "uint8_t[?]", length + 1)
  for i = 1, length do array[i - 1] = convert(list[i], i) end
  return array, length
end

-- Makes a call on an item of a list. A failure gains the item's position.
local function at_position(position, call, first, second)
  local worked, failure = pcall(call, first, second)
  if worked then return end
  local status, message = tostring(failure):match("^zuma: ([%l_]+): (.*)")
  if not status then error(failure, 0) end
  fail(status, "%s (at position %d)", message, position)
end

-- Writes a list of tables into a C array of structs.
local function structs_of(list, name, write, array_type)
  local length = length_of(list, name)
  local array = ffi.new(array_type, length)
  for i = 1, length do at_position(i, write, list[i], array[i - 1]) end
  return array, length
end

local function list_of(array, length, convert)
  local list = {}
  for i = 1, tonumber(length) do list[i] = convert(array[i - 1]) end
  return list
end

-- C's number for each of Lua's. The library refuses a break, a bomb or a special ball where it cannot be.
local NUMBERS = { [zuma.BREAK] = zuma.BREAK }
for color = 1, zuma.MAX_COLORS do NUMBERS[color], NUMBERS[color + zuma.BOMB] = color - 1, color - 1 + zuma.BOMB end
for special = zuma.WILD, zuma.SWEEP do NUMBERS[special] = special - 1 end

local function to_ball(ball, index)
  local format = "%s is %s, but must be a whole number from 1 to %d, one of those plus BOMB, or a special ball"
  return NUMBERS[ball]
    or fail("bad_color", format, index and "ball " .. index or "the color", show(ball), zuma.MAX_COLORS)
end

local function from_ball(ball)
  return ball == zuma.BREAK and ball or ball + 1
end

local function to_flag(flag, name)
  if type(flag) ~= "boolean" then
    name = type(name) == "number" and "entry " .. name .. " of the mask" or name
    fail("bad_option", "%s is %s, but must be true or false", name, show(flag))
  end
  return flag and 1 or 0
end

-- Copies a table from ball to number into a C array. As a list it has a 0 after the last color.
local function by_color(numbers, name, item_name)
  local array = ffi.new("uint32_t[?]", zuma.MAX_KINDS)
  for color, number in pairs(table_of(numbers, name)) do
    if color ~= zuma.MAX_COLORS + 1 or number ~= 0 then
      local index = to_ball(color)
      if index >= zuma.MAX_KINDS then
        fail("bad_color", "%s cannot hold a %s", name, color == zuma.BREAK and "break" or "bomb")
      end
      array[index] = integer(number, item_name, 0, zuma.UNLIMITED)
    end
  end
  return array, zuma.MAX_KINDS
end

local function to_counts(hand)
  return by_color(hand, "the hand", "a count")
end

local function to_room(balls, track)
  return integer(balls, "the room of track " .. track, 0, zuma.UNLIMITED)
end

local function from_counts(counts, length)
  return list_of(counts, length > zuma.MAX_COLORS and zuma.MAX_KINDS or zuma.MAX_COLORS, tonumber)
end

local function to_text(text)
  if type(text) ~= "string" then fail("bad_text", "the text is %s, but must be a string", show(text)) end
  local nul = text:find("\0", 1, true)
  if nul then fail("bad_text", "the text holds a NUL (at position %d)", nul) end
  return text
end

local function uint32(value, name)
  return integer(value, name, 0, UINT32_MAX)
end

-- For each struct: its table from C's, C's from its table, the set of its fields, or if it has a size, a check of each.
local from_c, to_c, FIELDS, SETTINGS = {}, {}, {}, {}

-- Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
SETTINGS.options = {
  match_length = function(value) return integer(value, "match_length", 0, 2 ^ 32 - 1, "bad_option") end,
  method = function(value) return value_of("method", value, "method") end,
  goal = function(value) return value_of("goal", value, "goal") end,
  work_limit = function(value) return uint64(value, "work_limit") end,
  time_limit_micros = function(value) return uint64(value, "time_limit_micros") end,
  memory_limit_bytes = function(value) return uint64(value, "memory_limit_bytes") end,
  effort = function(value) return uint64(value, "effort") end,
  cascade = function(value) return value_of("cascade", value, "cascade") end,
  radius = function(value) return integer(value, "radius", 0, 2 ^ 32 - 1, "bad_option") end,
}

function to_c.shot(given, raw)
  local value = table_of(given, "the shot")
  value = given.slot
  raw.slot = value == zuma.DISCARD and value or integer(value, "slot", 1, 2 ^ 31, "bad_slot") - 1
  value = given.color
  raw.color = to_ball(value)
  value = given.window_index
  raw.window_index = value == nil and 0 or integer(value, "window_index", 1, 2 ^ 8, "bad_option") - 1
  return raw
end

function from_c.shot(raw)
  local value = {
    slot = raw.slot == zuma.DISCARD and zuma.DISCARD or raw.slot + 1,
    color = from_ball(raw.color),
    window_index = raw.window_index + 1,
  }
  return value
end

function from_c.aim(raw)
  local value = {
    slot = raw.slot == zuma.DISCARD and zuma.DISCARD or raw.slot + 1,
    is_in_front = raw.is_in_front ~= 0,
    x = raw.x,
    y = raw.y,
    dx = raw.dx,
    dy = raw.dy,
    tolerance = raw.tolerance,
    hit_x = raw.hit_x,
    hit_y = raw.hit_y,
    time = raw.time,
  }
  if raw.ball > -1 then value.ball = raw.ball + 1 end
  return value
end

function from_c.report(raw)
  local value = {
    stop = name_of("stop", raw.stop),
    outcome = name_of("outcome", raw.outcome),
    lower_bound = raw.lower_bound,
    work = tonumber(raw.work),
    grade = name_of("grade", raw.grade),
    levels = raw.levels,
    aims = raw.aims,
  }
  if raw.shots > -1 then value.shots = raw.shots end
  if raw.balls_left > -1 then value.balls_left = raw.balls_left end
  if raw.has_hint ~= 0 then value.hint = from_c.shot(raw.hint) end
  if raw.first_shots > -1 then value.first_shots = raw.first_shots end
  if raw.keeping_par > -1 then value.keeping_par = raw.keeping_par end
  if raw.keeping_win > -1 then value.keeping_win = raw.keeping_win end
  if raw.solutions > -1 then value.solutions = tonumber(raw.solutions) end
  if raw.difficulty > -1 then value.difficulty = raw.difficulty end
  if raw.has_aim ~= 0 then value.aim = from_c.aim(raw.aim) end
  return value
end

SETTINGS.shooter = {
  x = function(value) return real(value, "x") end,
  y = function(value) return real(value, "y") end,
  speed = function(value) return real(value, "speed") end,
  ball_size = function(value) return real(value, "ball_size") end,
  shot_size = function(value) return real(value, "shot_size") end,
  muzzle = function(value) return real(value, "muzzle") end,
  delay = function(value) return real(value, "delay") end,
  slide_x = function(value) return real(value, "slide_x") end,
  slide_y = function(value) return real(value, "slide_y") end,
  dx = function(value) return real(value, "dx") end,
  dy = function(value) return real(value, "dy") end,
  steadiness = function(value) return real(value, "steadiness") end,
}

SETTINGS.recipe = {
  version = function(value) return integer(value, "version", 0, 2 ^ 32 - 1, "bad_option") end,
  seed = function(value) return uint64(value, "seed") end,
  offset = function(value) return uint64(value, "offset") end,
  count = function(value) return integer(value, "count", 0, 2 ^ 32 - 1, "bad_option") end,
  length = function(value) return integer(value, "length", 0, 2 ^ 32 - 1, "bad_option") end,
  colors = function(value) return integer(value, "colors", 0, 2 ^ 32 - 1, "bad_option") end,
  match_length = function(value) return integer(value, "match_length", 0, 2 ^ 32 - 1, "bad_option") end,
  min_par = function(value) return integer(value, "min_par", 0, 2 ^ 32 - 1, "bad_option") end,
  max_par = function(value) return integer(value, "max_par", 0, 2 ^ 32 - 1, "bad_option") end,
  slack = function(value) return integer(value, "slack", 0, 2 ^ 32 - 1, "bad_option") end,
  longest_run = function(value) return integer(value, "longest_run", 0, 2 ^ 32 - 1, "bad_option") end,
  grade = function(value) return value_of("grade", value, "grade") end,
  max_length = function(value) return integer(value, "max_length", 0, 2 ^ 32 - 1, "bad_option") end,
  max_singles = function(value) return integer(value, "max_singles", 0, 2 ^ 32 - 1, "bad_option") end,
  window = function(value) return integer(value, "window", 0, 2 ^ 32 - 1, "bad_option") end,
  discard = function(value) return to_flag(value, "discard") end,
  unique = function(value) return to_flag(value, "unique") end,
  ramp = function(value) return to_flag(value, "ramp") end,
  min_difficulty = function(value) return real(value, "min_difficulty") end,
  max_difficulty = function(value) return real(value, "max_difficulty") end,
  cascade = function(value) return value_of("cascade", value, "cascade") end,
  radius = function(value) return integer(value, "radius", 0, 2 ^ 32 - 1, "bad_option") end,
  special = function(value) return value_of("special", value, "special") end,
}

FIELDS.feed = { per_shot=true, coming=true, recoil=true }
function to_c.feed(given, raw)
  local value = spelt_right(given, "the feed", FIELDS.feed)
  value = given.per_shot
  raw.per_shot = value == nil and -1 or real(value, "per_shot")
  value = given.coming
  raw.coming = value == nil and 2147483647 or integer(value, "coming", 0, 2 ^ 32 - 1, "bad_option")
  value = given.recoil
  raw.recoil = value == nil and 0 or real(value, "recoil")
  return raw
end

function from_c.feed(raw)
  local value = {
    recoil = raw.recoil,
  }
  if raw.per_shot ~= -1 then value.per_shot = raw.per_shot end
  if raw.coming ~= 2147483647 then value.coming = raw.coming end
  return value
end

function from_c.move_value(raw)
  local value = {
    shot = from_c.shot(raw.shot),
    outcome = name_of("outcome", raw.outcome),
    lower_bound = raw.lower_bound,
  }
  if raw.shots > -1 then value.shots = raw.shots end
  if raw.balls_left > -1 then value.balls_left = raw.balls_left end
  if raw.runs_left > -1 then value.runs_left = raw.runs_left end
  return value
end

function from_c.move_score(raw)
  local value = {
    shot = from_c.shot(raw.shot),
    score = raw.score,
  }
  return value
end

FIELDS.path_point = { x=true, y=true, along=true, track=true, is_hidden=true }
function to_c.path_point(given, raw)
  local value = spelt_right(given, "the path point", FIELDS.path_point)
  value = given.x
  raw.x = real(value, "x")
  value = given.y
  raw.y = real(value, "y")
  value = given.along
  raw.along = real(value, "along")
  value = given.track
  raw.track = value == nil and 0 or integer(value, "track", 1, 2 ^ 32, "bad_option") - 1
  value = given.is_hidden
  raw.is_hidden = value == nil and 0 or to_flag(value, "is_hidden")
  return raw
end

FIELDS.track_ball = { color=true, along=true, speed=true, track=true, is_popping=true, is_joining=true,
    future_time=true, future_along=true }
function to_c.track_ball(given, raw)
  local value = spelt_right(given, "the track ball", FIELDS.track_ball)
  value = given.color
  raw.color = to_ball(value)
  value = given.along
  raw.along = real(value, "along")
  value = given.speed
  raw.speed = value == nil and 0 or real(value, "speed")
  value = given.track
  raw.track = value == nil and 0 or integer(value, "track", 1, 2 ^ 32, "bad_option") - 1
  value = given.is_popping
  raw.is_popping = value == nil and 0 or to_flag(value, "is_popping")
  value = given.is_joining
  raw.is_joining = value == nil and 0 or to_flag(value, "is_joining")
  value = given.future_time
  raw.future_time = value == nil and 0 or real(value, "future_time")
  value = given.future_along
  raw.future_along = value == nil and 0 or real(value, "future_along")
  return raw
end

FIELDS.flying_ball = { color=true, x=true, y=true, vx=true, vy=true }
function to_c.flying_ball(given, raw)
  local value = spelt_right(given, "the flying ball", FIELDS.flying_ball)
  value = given.color
  raw.color = to_ball(value)
  value = given.x
  raw.x = real(value, "x")
  value = given.y
  raw.y = real(value, "y")
  value = given.vx
  raw.vx = real(value, "vx")
  value = given.vy
  raw.vy = real(value, "vy")
  return raw
end

function from_c.event(raw)
  local value = {
    kind = name_of("event_kind", raw.kind),
    color = from_ball(raw.color),
    start = raw.start + 1,
    count = raw.count,
    depth = raw.depth,
  }
  return value
end

function from_c.pack_level(raw)
  local value = {
    line = raw.line,
    par = raw.par,
    match_length = raw.match_length,
    cascade = name_of("cascade", raw.cascade),
    radius = raw.radius,
    window = raw.window,
    discard = raw.discard ~= 0,
    others = raw.others,
  }
  return value
end

function from_c.pack_problem(raw)
  local value = {
    line = raw.line,
    is_error = raw.is_error ~= 0,
  }
  if raw.column > -1 then value.column = raw.column end
  return value
end
-- End of the generated part.

-- Writes a table of settings into a struct that has a size.
local function assign(raw, struct, settings)
  for name, value in pairs(settings == nil and {} or table_of(settings, "the settings")) do
    local convert = SETTINGS[struct][name] or fail("bad_option", "%s is not a field of the %s", show(name), struct)
    raw[name] = convert(value)
  end
  return raw
end

local function expect(status)
  if status ~= 0 then fail(name_of("status", status), "%s", ffi.string(C.zuma_status_text(status))) end
end

local function initialized(struct, init)
  local raw = ffi.new(struct)
  expect(init(raw, ffi.sizeof(raw)))
  return raw
end

local function handle_of(solver)
  if type(solver) ~= "table" or solver._handle == nil then fail("null", "call a solver's methods with a colon") end
  return solver._handle or fail("out_of_order", "the solver is closed")
end

local function check(solver, status)
  if status == 0 then return end
  local function from_one(words, index) return words .. index + 1 end
  local message = ffi.string(C.zuma_message(solver._handle))
  message = message:gsub("(%(at position )(%d+)", from_one):gsub("(track )(%d+)", from_one)
  message = message:gsub("(slot, but at )(%d+)", from_one)
  if message:find("^slot %d") or message:find("^the window index") then message = message:gsub("( )(%d+)", from_one) end
  fail(name_of("status", status), "%s", message)
end

-- Calls a function that ends with an output array: once for the length, and once for the items.
local function fetch(solver, array_type, fill)
  local handle, length = handle_of(solver), ffi.new("size_t[1]")
  local status = fill(handle, nil, 0, length)
  if status == 0 then return ffi.new(array_type, 1), 0 end -- A shot with no events has been made already.
  if NAMES.status[status] ~= "short_buffer" then check(solver, status) end
  local room = tonumber(length[0]) + 1 -- Text needs room for its NUL.
  local array = ffi.new(array_type, room)
  check(solver, fill(handle, array, room, length))
  return array, length[0]
end

local function read_balls(solver, parse, text)
  return fetch(solver, "uint8_t[?]", function(handle, ...) return parse(handle, to_text(text), ...) end)
end

local function read_hand(solver, text)
  local counts, room = to_counts({})
  local length = ffi.new("size_t[1]")
  check(solver, C.zuma_parse_hand(handle_of(solver), to_text(text), counts, room, length))
  return counts, length[0]
end

local function balls_of(solver, parse, balls, name)
  if type(balls) == "string" then return read_balls(solver, parse, balls) end
  return array_of(balls, name, to_ball)
end

--- Loads the library from `path`. Without one, and so on first use, it looks in the game's folder and
--- beside the game under LÖVE, or else beside this file; then on the system's path and in the program.
function zuma.load(path)
  if C then
    if path and path ~= loaded_from then fail("out_of_order", "the library is already loaded from elsewhere") end
    return
  end
  local file = ({ Windows = "zuma.dll", OSX = "libzuma.dylib" })[ffi.os] or "libzuma.so"
  local game, places = rawget(_G, "love") and love.filesystem, { path }
  if not path and game then
    places = { game.getSource() .. "/" .. file, game.getSourceBaseDirectory() .. "/" .. file, file }
  elseif not path then
    places = { file }
    if THIS_FILE:find("^@") then table.insert(places, 1, (THIS_FILE:match("^@(.*[/\\])") or "./") .. file) end
  end
  local function probed(library) return library.zuma_version and library end
  local reasons = {}
  for i, place in ipairs(places) do
    local found, result = pcall(function() return probed(ffi.load(place)) end)
    if found then
      C, loaded_from = result, place
      return
    end
    reasons[i] = tostring(result):gsub("^.-:%d+: ", "")
  end
  if path or not pcall(probed, ffi.C) then
    error("zuma: cannot load the library:\n  " .. table.concat(reasons, "\n  "), 0)
  end
  C = ffi.C
end

local Solver = {}
Solver.__index = Solver

-- A Lua function, and so it keeps the library loaded for as long as any solver is left to free.
local function free(handle)
  C.zuma_solver_free(handle)
end

-- The collector cannot see the memory inside a solver, and the library does not say how much that is. These are about
-- what an idle one and a large task take.
local IDLE_BYTES, BYTES_PER_WORK = 32 * 1024, 2
local COLLECTOR_PACE = 4 -- At 1, dropped solvers would still come to most of the size of Lua's own heap.
local unseen_bytes = 0 -- What open solvers have gained since the collector was last told.

-- A solver keeps the memory of its largest task.
local function note_work(solver, work)
  local gained = math.max(0, IDLE_BYTES + BYTES_PER_WORK * work - solver._bytes)
  solver._bytes = solver._bytes + gained
  unseen_bytes = unseen_bytes + gained
end

local function new_solver()
  zuma.load()
  local place = ffi.new("ZumaSolver *[1]")
  expect(C.zuma_solver_new(place))
  local solver = setmetatable({ _handle = ffi.gc(place[0], free), _bytes = 0 }, Solver)
  solver._options = initialized("ZumaOptions", C.zuma_options_init)
  solver._report = initialized("ZumaReport", C.zuma_report_init)
  note_work(solver, 0)
  return solver
end

--- Makes a reusable solver: options, a position, and at most one task.
function zuma.Solver(options)
  -- A step would restart a collector that the game has stopped. LuaJIT 2.0 cannot tell, and answers with an error.
  local _, is_running = pcall(collectgarbage, "isrunning")
  local kilobytes = math.min(COLLECTOR_PACE * unseen_bytes / 1024, 2 ^ 20)
  if kilobytes > 0 and is_running then collectgarbage("step", kilobytes) end
  unseen_bytes = 0
  local solver = new_solver()
  solver:set_options(options)
  return solver
end

--- Frees the solver now, and not when the collector gets to it.
function Solver:close()
  if self and self._handle == false then return end
  free(ffi.gc(handle_of(self), nil))
  self._handle = false
  unseen_bytes = math.max(0, unseen_bytes - self._bytes)
end

--- Changes the named options and keeps the rest. Raising a limit lets a stopped task go on.
function Solver:set_options(options)
  local handle = handle_of(self)
  local raw = assign(ffi.new("ZumaOptions", self._options), "options", options)
  check(self, C.zuma_set_options(handle, raw))
  self._options = raw
end

--- Sets the chain, as text or a list of colors and breaks, in place of any field, for tasks started later.
--- It removes the mask, the room and the feed.
function Solver:set_chain(chain)
  check(self, C.zuma_set_chain(handle_of(self), balls_of(self, C.zuma_parse_balls, chain, "the chain")))
end

--- Sets the path of each track, as a list of points from its entrance to its hole, for every later set_field.
function Solver:set_paths(points)
  check(self, C.zuma_set_paths(handle_of(self), structs_of(points, "the paths", to_c.path_point, "ZumaPathPoint[?]")))
end

--- Sets what the game has at this moment, in place of a chain, and removes the mask, the room and the feed.
--- `flying` may be left out.
function Solver:set_field(shooter, balls, flying)
  local handle, raw = handle_of(self), initialized("ZumaShooter", C.zuma_shooter_init)
  assign(raw, "shooter", table_of(shooter, "the shooter"))
  local rolling, rolling_count = structs_of(balls, "the list of balls", to_c.track_ball, "ZumaTrackBall[?]")
  local shot, shot_count = structs_of(flying or {}, "the list of flying balls", to_c.flying_ball, "ZumaFlyingBall[?]")
  check(self, C.zuma_set_field(handle, raw, rolling, rolling_count, shot, shot_count))
end

--- Sets the hand, as text or a table from color or special ball to count.
function Solver:set_hand(hand)
  local counts = type(hand) == "string" and read_hand(self, hand) or handle_of(self) and to_counts(hand)
  check(self, C.zuma_set_hand(handle_of(self), counts, zuma.MAX_KINDS))
end

--- Sets a queue in place of a hand. Each shot takes one of the first `window` balls that are left.
function Solver:set_queue(queue, window, discard)
  local handle, balls, length = handle_of(self), balls_of(self, C.zuma_parse_queue, queue, "the queue")
  window, discard = uint32(window or 1, "window"), to_flag(discard or false, "discard")
  check(self, C.zuma_set_queue(handle, balls, length, window, discard))
end

local function take_level(solver, level)
  local window, queue = level.window or 0, level.queue or {}
  solver:set_chain(level.chain)
  if window ~= 0 or level.discard or type(queue) ~= "table" or #queue > 0 then
    solver:set_queue(queue, window, level.discard)
  else
    solver:set_hand(level.hand)
  end
  solver:set_options({
    match_length = level.match_length or 3,
    cascade = level.cascade or "joined",
    radius = level.radius or 3,
  })
  solver:set_mask(level.mask or {})
  solver:set_room(level.room or {})
  solver:set_feed(level.feed or {})
end

--- Sets a level's chain, its hand or its queue, and all its rules. The other options stay.
function Solver:set_level(level)
  handle_of(self)
  local trial = new_solver() -- A bad level is refused there, before it can change half of this position.
  take_level(trial, table_of(level, "the level"))
  trial:close()
  take_level(self, level)
end

--- Limits the first shot to the slots where the list holds true. An empty list removes the mask.
function Solver:set_mask(mask)
  check(self, C.zuma_set_mask(handle_of(self), array_of(mask, "the mask", to_flag)))
end

--- For advice: a list of how many more balls fit on each track. An empty list means that none can overflow.
function Solver:set_room(room)
  check(self, C.zuma_set_room(handle_of(self), array_of(room, "the room", to_room, "uint32_t[?]")))
end

--- For advice: a table from ball to how likely it is to come. If no color has a weight, those of special balls are
--- per cent, and the colors on the chain come evenly.
function Solver:set_odds(odds)
  check(self, C.zuma_set_odds(handle_of(self), by_color(odds, "the table of odds", "a weight")))
end

--- For advice: a list of how balls join each track. Leave out a `per_shot` or a `coming` that is not known.
function Solver:set_feed(feed)
  check(self, C.zuma_set_feed(handle_of(self), structs_of(feed, "the feed", to_c.feed, "ZumaFeed[?]")))
end

local function reported(solver, status)
  note_work(solver, tonumber(solver._report.work))
  check(solver, status)
  return from_c.report(solver._report)
end

function Solver:solve()
  return (reported(self, C.zuma_solve(handle_of(self), self._report)))
end

function Solver:advise()
  Solver.start(self, "advise")
  return self:step()
end

--- Begins "solve" (the default), "moves", "grade", "advise", "measure" or "view". step does the work.
function Solver:start(task)
  check(self, C.zuma_start(handle_of(self), value_of("task", task or "solve", "task")))
end

function Solver:start_generating(recipe)
  local handle, raw = handle_of(self), initialized("ZumaRecipe", C.zuma_recipe_init)
  check(self, C.zuma_start_generating(handle, assign(raw, "recipe", recipe)))
  self._recipe = raw
end

--- Advances the task by about `work` units or `micros` microseconds, rounded up. 0 or nil means no such allowance.
function Solver:step(work, micros)
  local status = C.zuma_step(handle_of(self), allowance(work, "work"), allowance(micros, "micros"), self._report)
  return (reported(self, status))
end

--- Makes the next step stop with "cancelled". Harmless after close.
function Solver:cancel()
  if not (self and self._handle == false) then C.zuma_cancel(handle_of(self)) end
end

--- Drops the task and its results, and gives back the memory kept for reuse.
function Solver:trim()
  check(self, C.zuma_trim(handle_of(self)))
end

function Solver:plan()
  local plan, length = fetch(self, "ZumaShot[?]", C.zuma_get_plan)
  return list_of(plan, length, from_c.shot)
end

function Solver:moves()
  local moves, length = fetch(self, "ZumaMoveValue[?]", C.zuma_get_moves)
  return list_of(moves, length, from_c.move_value)
end

function Solver:scores()
  local scores, length = fetch(self, "ZumaMoveScore[?]", C.zuma_get_scores)
  return list_of(scores, length, from_c.move_score)
end

--- The aim for each slot of the view that can be reached, and then one that leaves the field, if any does.
function Solver:aims()
  local aims, length = fetch(self, "ZumaAim[?]", C.zuma_get_aims)
  return list_of(aims, length, from_c.aim)
end

--- The `chain`, `mask` and `room` that the task has made of its field, or nil until it has got that far.
function Solver:view()
  local most = zuma.MAX_SOLVE_BALLS + 1
  local chain, mask, room = ffi.new("uint8_t[?]", most), ffi.new("uint8_t[?]", most), ffi.new("uint32_t[?]", most)
  local balls, slots, tracks = ffi.new("size_t[1]"), ffi.new("size_t[1]"), ffi.new("size_t[1]")
  check(self, C.zuma_get_view(handle_of(self), chain, most, balls, mask, most, slots, room, most, tracks))
  if slots[0] == 0 then return nil end
  return {
    chain = list_of(chain, balls[0], from_ball),
    mask = list_of(mask, slots[0], function(reaches) return reaches ~= 0 end),
    room = list_of(room, tracks[0], tonumber),
  }
end

local function level_queue(solver, index)
  local function fill(handle, ...) return C.zuma_get_level_queue(handle, index, ...) end
  local queue, length = fetch(solver, "uint8_t[?]", fill)
  return list_of(queue, length, from_ball)
end

--- The levels generated so far. If the recipe has a window, a level's `queue` lists the balls of its `hand` in order.
--- A ramp keeps the levels in order of difficulty, so read it when the run has ended.
function Solver:levels()
  local handle, levels, room = handle_of(self), {}, zuma.MAX_SOLVE_BALLS
  local par, chain = ffi.new("int32_t[1]"), ffi.new("uint8_t[?]", room)
  local balls, colors = ffi.new("size_t[1]"), ffi.new("size_t[1]")
  while true do
    local counts = to_counts({})
    local status = C.zuma_get_level(handle, #levels, par, chain, room, balls, counts, zuma.MAX_KINDS, colors)
    if NAMES.status[status] == "out_of_order" then return levels end
    check(self, status)
    levels[#levels + 1] = {
      chain = list_of(chain, balls[0], from_ball),
      hand = from_counts(counts, colors[0]),
      par = par[0],
      queue = level_queue(self, #levels),
      match_length = self._recipe.match_length,
      window = self._recipe.window,
      discard = self._recipe.discard ~= 0,
      cascade = name_of("cascade", self._recipe.cascade),
      radius = self._recipe.radius,
      mask = {},
      room = {},
      feed = {},
      name = "",
      line = 0,
      others = {},
    }
  end
end

-- Calls a function that ends with a chain to change and its events.
local function change(solver, chain, play)
  local handle, balls, before = handle_of(solver), array_of(chain, "the chain", to_ball)
  local room, after, length = before + 1, ffi.new("size_t[1]", before), ffi.new("size_t[1]")
  local events = ffi.new("ZumaEvent[?]", room)
  check(solver, play(handle, balls, before + 1, after, events, room, length))
  for i = 1, before + 1 do chain[i] = i <= after[0] and from_ball(balls[i - 1]) or nil end
  return list_of(events, length[0], from_c.event)
end

-- The library checks this too, but its message would count from 0.
local function slot_in(chain, slot, name)
  return integer(slot, name, 1, #chain + 1, "bad_slot")
end

--- Makes a shot in the solver's own position, hand or queue included, and returns the events.
--- It ends the task, and later ones start with the plan and the bound that still hold.
function Solver:play_shot(shot)
  local events, length = fetch(self, "ZumaEvent[?]", function(handle, ...)
    return C.zuma_play_shot(handle, to_c.shot(shot, ffi.new("ZumaShot")), ...)
  end)
  return list_of(events, length, from_c.event)
end

--- Applies a shot to a list of colors in place, and returns the events.
function Solver:apply_shot(chain, shot)
  return (change(self, chain, function(handle, ...)
    if table_of(shot, "the shot").slot ~= zuma.DISCARD then slot_in(chain, shot.slot, "the slot") end
    return C.zuma_apply_shot(handle, to_c.shot(shot, ffi.new("ZumaShot")), ...)
  end))
end

--- Closes gaps with no shot, as apply_shot changes a chain. Each gap is the slot at which its balls now meet: the index
--- of the ball behind it, which is where table.remove has just taken one.
function Solver:close_gaps(chain, gaps)
  local function to_gap(slot, index) return slot_in(chain, slot, "gap " .. index) - 1 end
  return (change(self, chain, function(handle, ...)
    local slots, count = array_of(gaps, "the list of gaps", to_gap, "uint32_t[?]")
    return C.zuma_close_gaps(handle, slots, count, ...)
  end))
end

-- Makes a plain function of one that needs a solver.
local function with_solver(use)
  return function(...)
    local solver = new_solver()
    local result = use(solver, ...)
    solver:close()
    return result
  end
end

local function write(solver, format, first, second)
  return ffi.string(fetch(solver, "char[?]", function(handle, ...) return format(handle, first, second, ...) end))
end

--- zuma.solve(chain, hand, options) solves one puzzle, and returns its report with a `plan`.
zuma.solve = with_solver(function(solver, chain, hand, options)
  solver:set_options(options)
  solver:set_chain(chain)
  solver:set_hand(hand)
  local solution = solver:solve()
  solution.plan = solver:plan()
  return solution
end)

--- zuma.advise(chain, queue, options) advises a shooter whose current and next ball can swap, and returns
--- its report with `scores`.
zuma.advise = with_solver(function(solver, chain, queue, options)
  solver:set_options(options)
  solver:set_chain(chain)
  solver:set_queue(queue, 2)
  local advice = solver:advise()
  advice.scores = solver:scores()
  return advice
end)

local function parse_list(solver, parse, text)
  local balls, length = read_balls(solver, parse, text)
  return list_of(balls, length, from_ball)
end

--- "R!" is a red with a bomb to parse_balls, which reads a chain, and a red and a blast to parse_queue.
zuma.parse_balls = with_solver(function(solver, text) return parse_list(solver, C.zuma_parse_balls, text) end)
zuma.parse_queue = with_solver(function(solver, text) return parse_list(solver, C.zuma_parse_queue, text) end)

zuma.parse_hand = with_solver(function(solver, text) return from_counts(read_hand(solver, text)) end)
zuma.format_hand = with_solver(function(solver, hand) return write(solver, C.zuma_format_hand, to_counts(hand)) end)

zuma.format_balls = with_solver(function(solver, balls)
  return write(solver, C.zuma_format_balls, array_of(balls, "the list of balls", to_ball))
end)

-- Calls a function that takes an index into the pack, and ends with an output array.
local function fetch_at(solver, array_type, fill, index)
  return fetch(solver, array_type, function(handle, ...) return fill(handle, index, ...) end)
end

local function pack_level(solver, index, level)
  local function cell(title) return write(solver, C.zuma_get_pack_cell, index, title) end
  local function list(array_type, fill, convert)
    local array, length = fetch_at(solver, array_type, fill, index)
    return list_of(array, length, convert)
  end
  level.name = cell("name")
  level.chain = parse_list(solver, C.zuma_parse_balls, cell("chain"))
  level.hand = from_counts(read_hand(solver, cell("hand")))
  level.queue = level.window > 0 and parse_list(solver, C.zuma_parse_queue, cell("hand")) or {}
  level.mask = list("uint8_t[?]", C.zuma_get_pack_mask, function(reaches) return reaches ~= 0 end)
  level.room = list("uint32_t[?]", C.zuma_get_pack_room, tonumber)
  level.feed = list("ZumaFeed[?]", C.zuma_get_pack_feed, from_c.feed)
  local others = {}
  for other = 0, level.others - 1 do
    local title = write(solver, C.zuma_get_pack_title, index, other)
    others[title] = cell(title)
  end
  level.others = others
  return level
end

--- zuma.read_pack(text) reads a pack in UTF-8, and returns its `levels` and its `problems`. A row that is wrong or in
--- doubt is left out. Each problem has a `line`, perhaps a `column`, `is_error` and a `message`.
zuma.read_pack = with_solver(function(solver, text)
  if type(text) ~= "string" then fail("bad_text", "the pack is %s, but must be a string", show(text)) end
  solver:set_options({ memory_limit_bytes = 0 })
  check(solver, C.zuma_read_pack(handle_of(solver), text, #text))
  local pack = { levels = {}, problems = {} }
  local levels, level_count = fetch(solver, "ZumaPackLevel[?]", C.zuma_get_pack_levels)
  for i = 1, tonumber(level_count) do pack.levels[i] = pack_level(solver, i - 1, from_c.pack_level(levels[i - 1])) end
  local problems, problem_count = fetch(solver, "ZumaPackProblem[?]", C.zuma_get_pack_problems)
  for i = 1, tonumber(problem_count) do
    pack.problems[i] = from_c.pack_problem(problems[i - 1])
    pack.problems[i].message = ffi.string(fetch_at(solver, "char[?]", C.zuma_get_pack_message, i - 1))
  end
  return pack
end)

local function add_to_pack(solver, level)
  take_level(solver, table_of(level, "the level"))
  local handle, titles = handle_of(solver), {}
  local par = integer(level.par or -1, "the par", -1, zuma.UNLIMITED)
  check(solver, C.zuma_add_pack_level(handle, to_text(level.name or ""), par))
  for title in pairs(table_of(level.others or {}, "others")) do titles[#titles + 1] = to_text(title) end
  table.sort(titles)
  for _, title in ipairs(titles) do check(solver, C.zuma_add_pack_cell(handle, title, to_text(level.others[title]))) end
end

--- zuma.write_pack(levels) returns them as CSV in UTF-8.
zuma.write_pack = with_solver(function(solver, levels)
  solver:set_options({ memory_limit_bytes = 0 })
  for i = 1, length_of(levels, "the list of levels") do at_position(i, add_to_pack, solver, levels[i]) end
  return ffi.string(fetch(solver, "char[?]", C.zuma_write_pack))
end)

--- zuma.canonical(level) is text that two levels share just if they are the same but for a mirror and colors.
zuma.canonical = with_solver(function(solver, level)
  take_level(solver, table_of(level, "the level"))
  return ffi.string(fetch(solver, "char[?]", C.zuma_get_canonical))
end)

--- The library's version: major * 1000000 + minor * 1000 + patch.
function zuma.version()
  zuma.load()
  return C.zuma_version()
end

return zuma
