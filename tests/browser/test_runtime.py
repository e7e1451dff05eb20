"""web/src/runtime: loading Python, asking it things, and surviving its failures."""

from pathlib import Path

import pytest

from web.tools.paths import DATA
from web.tools.site.assemble import build
from web.tools.site.server import serving

BARE = Path(__file__).parent / "runtime"
ASK = "(request) => ask(request)"
ECHO = "ask({op: 'echo', text: 'ñ 😀'})"
ECHOED = "ñ 😀"
FRONT_PAGE = b"<!doctype html><title>Welcome</title>"


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    """A bare page that puts web/src/runtime on `window`, with runtime/bridge.py as its Python."""
    folder = tmp_path_factory.mktemp("scripted")
    build(folder, BARE / "index.html", BARE / "bridge.py")
    with serving(folder) as site:
        yield site


@pytest.fixture
def spoil(scripted):
    """`spoil(pattern, change)` changes a file on the server, and gives a way to put it back.

    Playwright's routes would not do, as they turn off the browser's cache.
    """
    originals = {}

    def mend():
        for file, contents in originals.items():
            file.write_bytes(contents)

    def spoil(pattern, change):
        (file,) = scripted.folder.glob(pattern)
        originals[file] = file.read_bytes()
        file.write_bytes(change(originals[file]))
        return mend

    yield spoil
    mend()


def front_page(contents):
    return FRONT_PAGE


def first_half(contents):
    return contents[: len(contents) // 2]


def before_the_worker(script):
    return lambda contents: script.encode() + b";" + contents


@pytest.fixture(scope="module")
def tab(new_context, scripted):
    """Its clock stands still, so that tests decide when the watchdog wakes."""
    with new_context() as context:
        page = context.new_page()
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.goto(scripted.url)
        assert page.evaluate(ECHO) == ECHOED
        yield page


def crashed(detail):
    return {"kind": "crashed", "detail": detail}


def last_state(page):
    return page.evaluate("states.at(-1)")


def test_loading_reports_rising_progress_and_then_ready(tab):
    states = tab.evaluate("states.slice(0, states.findIndex(s => s.phase === 'ready') + 1)")
    shares = [state["progress"] for state in states]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert any(0 < share < 1 for share in shares)


def test_requests_take_turns(tab):
    order = tab.evaluate("""async () => {
        const order = [];
        const count = (name) => ask({op: 'count', steps: 40}, {onProgress: () => order.push(name)});
        await Promise.all([count('a'), count('b')]);
        return order.join('');
    }""")
    assert sorted(order) == ["a"] * 40 + ["b"] * 40
    assert "abab" in order


def test_stop_keeps_the_result_so_far(tab):
    steps = tab.evaluate("""() => {
        const stop = new AbortController();
        const onProgress = ({step}) => step === 3 && stop.abort();
        return ask({op: 'count', steps: 5000}, {stop: stop.signal, onProgress});
    }""")
    assert 3 <= steps < 5000


def test_a_request_can_be_stopped_before_it_starts(tab):
    assert tab.evaluate("ask({op: 'count', steps: 5000}, {stop: AbortSignal.abort()})") < 5000


def test_a_cancelled_request_is_heard_no_more(tab):
    outcome, heard = tab.evaluate("""async () => {
        const cancel = new AbortController();
        let heard = 0;
        const onProgress = () => { heard++; cancel.abort(); };
        const outcome = await ask({op: 'count', steps: 5000}, {signal: cancel.signal, onProgress});
        await ask({op: 'count', steps: 5});
        return [outcome, heard];
    }""")
    assert (outcome, heard) == ("AbortError: The request was cancelled.", 1)


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ({"op": "refuse"}, "PuzzleError: Row 2 is short."),
        ({"op": "throw"}, crashed("KeyError: 'key'")),
        ({"op": "silent"}, crashed("no answer")),
        ({"op": "insatiable"}, crashed("Python could not open en.words.")),
        ({"op": "read", "name": "xx"}, crashed("The site has no file named data/xx.")),
    ],
)
def test_a_failed_request_leaves_python_running(tab, request_, error):
    assert tab.evaluate(ASK, request_) == error
    assert last_state(tab)["phase"] == "ready"
    assert tab.evaluate(ECHO) == ECHOED


def test_an_error_names_the_option_at_fault(tab):
    refused = "solver.ask('refuse', {with: {option: 'values'}}).catch((error) => error.option)"
    assert tab.evaluate(refused) == "values"


def test_data_is_fetched_when_needed_and_again_after_a_failure(tab, scripted):
    read = "ask({op: 'read', name: 'es.words'})"
    assert not [file for file in scripted.served if "data-es" in file.name]
    scripted.online = False
    offline = tab.evaluate(read)
    scripted.online = True
    assert offline == {"kind": "offline", "file": "data/es.words"}
    assert tab.evaluate(read) == (DATA / "es.words").stat().st_size


def test_a_slow_download_shows_progress_and_is_given_up_once_it_stalls(tab):
    tab.evaluate("""() => {
        window.realFetch = fetch;
        window.fetch = async (url, {signal}) => new Response(new ReadableStream({start(body) {
            window.send = (size) => body.enqueue(new Uint8Array(size));
            signal.onabort = () => { window.fetch = realFetch; body.error(signal.reason); };
        }}));
        window.heard = [];
        window.unwatch = watchDownloads((progress) => heard.push(progress));
        window.slow = ask({op: 'read', name: 'sv.words'});
    }""")
    tab.wait_for_timeout(300)
    for _ in range(3):
        tab.clock.run_for(15_000)
        tab.evaluate("send(1000)")
    tab.clock.run_for(21_000)
    assert tab.evaluate("slow") == {"kind": "stalled", "file": "data/sv.words"}
    total = (DATA / "sv.words").stat().st_size
    progress = [{"received": size, "total": total} for size in (0, 1000, 2000, 3000)]
    assert tab.evaluate("unwatch(), heard") == [*progress, None]
    assert tab.evaluate("ask({op: 'read', name: 'sv.words'})") == total


def test_a_users_file_is_read_once(tab):
    assert tab.evaluate("""async () => {
        let reads = 0;
        const files = {mine: async () => { reads++; return new Uint8Array(7); }};
        const read = () => ask({op: 'read', name: 'mine'}, {files});
        return [await read(), await read(), reads];
    }""") == [7, 7, 1]


def test_a_crash_is_reported_and_the_next_request_gets_a_fresh_python(tab):
    assert tab.evaluate("ask({op: 'crash'})")["kind"] == "crashed"
    assert last_state(tab)["phase"] == "failed"
    assert tab.evaluate(ECHO) == ECHOED


def hang(tab):
    tab.evaluate("""() => new Promise((onProgress) => {
        window.cancel = new AbortController();
        window.hung = ask({op: 'hang'}, {signal: cancel.signal, onProgress});
    })""")


def test_new_input_gets_past_a_step_that_never_ends(tab):
    hang(tab)
    tab.evaluate(f"cancel.abort(); void (window.next = {ECHO})")
    tab.clock.run_for(11_000)
    assert tab.evaluate("next") == ECHOED


def test_an_idle_python_is_left_alone(tab):
    tab.evaluate(ECHO)
    tab.wait_for_timeout(300)
    before = tab.evaluate("states.length")
    tab.clock.run_for(200_000)
    assert tab.evaluate("states.length") == before


def test_a_step_that_never_ends_is_given_up_at_last(tab):
    hang(tab)
    tab.clock.run_for(121_000)
    assert tab.evaluate("hung") == {"kind": "hung", "seconds": 120}


@pytest.mark.parametrize("file", ["worker-*", "*.wasm", "pyodide.asm-*", "data-first*"])
def test_a_missing_file_fails_the_load(page, scripted, file):
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    page.goto(scripted.url)
    assert page.evaluate(ECHO)["kind"] in ("unavailable", "offline")
    assert last_state(page)["phase"] == "failed"


@pytest.mark.parametrize(
    ("file", "change", "kind"),
    [
        ("pyodide-*.wasm", front_page, "damaged"),
        ("data-en-*", first_half, "damaged"),
        ("worker-*", front_page, "offline"),
        ("pyodide.asm-*", first_half, "damaged"),
    ],
)
def test_a_damaged_file_fails_the_load_and_retry_gets_past_the_cache(
    page, scripted, spoil, file, change, kind
):
    mend = spoil(f"assets/{file}", change)
    page.goto(scripted.url)
    assert page.evaluate(ECHO)["kind"] == kind
    mend()
    page.evaluate("solver.retry()")
    page.wait_for_function("() => states.at(-1).phase !== 'loading'")
    assert last_state(page)["phase"] == "ready"


def test_a_failed_download_is_no_uncaught_error(page, scripted, spoil):
    """The worker is kept alive until Pyodide, too, has asked for the file."""
    spoil("assets/data-en-*", first_half)
    page.add_init_script("Worker.prototype.terminate = () => {}")
    page.goto(scripted.url)
    assert page.evaluate(ECHO)["kind"] == "damaged"
    page.wait_for_timeout(3000)


def test_damaged_data_is_not_given_to_python(tab, spoil):
    read = "ask({op: 'read', name: 'fr.words'})"
    mend = spoil("assets/data-fr-*", front_page)
    assert tab.evaluate(read) == {"kind": "damaged", "file": "data/fr.words"}
    mend()
    assert tab.evaluate(read) == (DATA / "fr.words").stat().st_size


def test_a_damaged_definition_is_fetched_again(tab, spoil):
    mend = spoil("assets/definitions-*/ya.json", first_half)
    assert "damaged" in tab.evaluate("define('yaks').catch(String)")
    mend()
    assert tab.evaluate("define('yaks')")["headword"] == "yak"


@pytest.mark.parametrize(
    "lack",
    [
        "delete self.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError() }",
        "WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError() }",
    ],
)
def test_a_browser_that_cannot_run_the_wasm_is_told_what_it_needs(page, scripted, spoil, lack):
    spoil("assets/worker-*", before_the_worker(lack))
    page.clock.install(time=0)
    page.clock.pause_at(1)  # So it is not the watchdog that notices.
    page.goto(scripted.url)
    assert page.evaluate(ECHO) == {"kind": "old-browser"}


def test_a_load_that_stalls_is_given_up(page, scripted, spoil):
    spoil("assets/worker-*", before_the_worker("await new Promise(() => {})"))
    page.clock.install()
    page.goto(scripted.url)
    page.clock.run_for(31_000)
    assert last_state(page)["failure"]["kind"] == "stalled"


def test_python_starts_before_the_pages_script_has_come(page, scripted):
    held = []
    page.context.route("**/main-*.js", lambda route: held.append(route))
    with page.expect_worker() as started:
        page.goto(scripted.url, wait_until="commit")
    page.wait_for_function("() => headStart.events.some(({data}) => data.type === 'ready')")
    held[0].continue_()
    page.wait_for_function("() => window.states?.at(-1).phase === 'ready'")
    assert (page.evaluate(ECHO), page.workers) == (ECHOED, [started.value])


def in_the_worker(page, expression):
    return page.workers[-1].evaluate(expression)


def test_an_ipad_gets_pyodides_way_round_the_crash_of_ios_18(new_page, scripted, spoil):
    """The way round is to do without a wasm trampoline, which only `new Instance` makes."""
    counting = """self.trampolines = 0;
        WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Instance, given) {
            if (given[1]?.env?.__indirect_function_table) trampolines++;
            return new Instance(...given);
        }})"""
    spoil("assets/worker-*", before_the_worker(counting))
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    for browser, trampolines in ("Version/18.1 Safari/605.1.15", 0), ("Chrome/140.0 Safari/537", 1):
        page = new_page(user_agent=f"{mac} {browser}")
        page.goto(scripted.url)
        assert page.evaluate(ECHO) == ECHOED
        assert in_the_worker(page, "trampolines") == trampolines


def test_the_worker_keeps_its_own_fetch(tab):
    assert tab.evaluate(ECHO) == ECHOED
    assert "[native code]" in in_the_worker(tab, "String(fetch)")


def test_retry_reloads_the_page_only_after_a_new_deployment(page, scripted, spoil):
    page.goto(scripted.url + "#kept")
    page.evaluate("window.same = true")
    with page.expect_response(scripted.url):
        page.evaluate("solver.retry()")
    assert page.evaluate(ECHO) == ECHOED
    assert page.evaluate("window.same")
    spoil("index.html", lambda html: html.replace(b'.js"></script>', b'.js?newer"></script>'))
    with page.expect_event("load"):
        page.evaluate("solver.retry()")
    assert page.evaluate("[window.same, location.hash]") == [None, "#kept"]


def test_modules_are_fetched_when_first_imported(page, scripted):
    def packs():
        return [file.name.split(".")[0] for file in scripted.served if ".pack-" in file.name]

    scripted.served.clear()
    page.goto(scripted.url)
    assert (page.evaluate(ECHO), packs()) == (ECHOED, ["data-first"])
    call = {"op": "call", "module": "_pylong", "function": "int_from_string", "arguments": ["12"]}
    assert page.evaluate(ASK, call) == 12
    assert packs() == ["data-first", "data-later"]
    text = "Съешь же ещё этих мягких французских булок, да выпей чаю"
    assert page.evaluate(ASK, {"op": "decode", "bytes": list(text.encode("koi8-r"))}) == text
    assert packs() == ["data-first", "data-later", "data-files"]
    assert "No module named 'nowhere'" in page.evaluate(ASK, call | {"module": "nowhere"})["detail"]


def test_wasm_with_the_wrong_media_type_still_loads(page, scripted):
    wasm = next(scripted.folder.glob("assets/pyodide-*.wasm"))
    page.context.route(
        "**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="text/html")
    )
    page.goto(scripted.url)
    assert page.evaluate(ECHO) == ECHOED


@pytest.mark.parametrize(
    ("word", "headword", "part", "gloss"),
    [
        ("SEED", "seed", "noun", "a small hard fruit"),
        ("rated", "rate", "verb", "assign a rank"),
        ("hopping", "hop", "verb", "jump lightly"),
        ("hoping", "hope", "verb", "expect and wish"),
        ("happier", "happy", "adjective", "enjoying or showing"),
        ("geese", "goose", "noun", "web-footed"),
        ("went", "go", "verb", "change location"),
        ("are", "be", "verb", "have the quality of being"),
    ],
)
def test_definitions(tab, word, headword, part, gloss):
    found = tab.evaluate("word => define(word)", word)
    assert (found["headword"], found["partOfSpeech"]) == (headword, part)
    assert found["gloss"].startswith(gloss)


@pytest.mark.parametrize("word", ["qzx", "", "../x", "côte", "constructorx", "his"])
def test_words_with_no_definition(tab, word):
    assert tab.evaluate("word => define(word)", word) is None


def test_a_zoomed_board_keeps_its_zoom_and_its_middle_when_the_phone_turns(tab):
    upright, turned, another = tab.evaluate("""() => {
        const view = new Viewport();
        const seen = (width, height, rows) => {
            view.resize({width, height, rows, columns: 40});
            return [view.cell, view.cellAt(width / 2, height / 2)];
        };
        seen(360, 500, 40);
        view.zoom(4);
        view.pan(100, -50);
        return [seen(360, 500, 40), seen(600, 300, 40), seen(600, 300, 30)];
    }""")
    assert upright == turned == [36, [21, 17]]
    assert another == [10, [15, 20]]
