"""Whatever happens to the tab or the server, the game is whole and where it was."""

from playwright.sync_api import expect

from tests.support.tabs import Tab


def test_a_reload_back_and_a_second_tab(tab, context):
    page = tab.page
    tab.begin_solo()
    tab.click(tab.advised)
    standing = tab.standing()
    page.reload()
    assert tab.standing() == standing
    page.go_back()
    expect(tab.button("Play solo")).to_be_visible()
    page.go_forward()
    expect(tab.question).to_be_visible()
    assert tab.standing() == standing

    second = Tab(context.new_page())
    second.page.goto(page.url)
    second.click(second.advised)
    assert second.standing() != standing
    tab.click(tab.advised)
    expect(tab.alert).to_contain_text("already been answered")
    assert tab.standing() == second.standing()


def test_an_answer_that_comes_after_back_does_not_take_the_screen(tab):
    page, held = tab.page, []
    tab.begin_solo()
    page.route("**/games/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/games/*"):
        tab.advised.click()
    page.go_back()
    expect(tab.button("Play solo")).to_be_visible()
    with page.expect_request_finished(lambda request: "/games/" in request.url):
        held.pop().continue_()
    tab.settle()
    assert tab.button("Play solo").is_visible()


def test_a_deleted_game_says_so_in_its_tab_and_can_be_brought_back(tab, context, faults):
    tab.begin_solo()
    standing = tab.standing()
    home = Tab(context.new_page())
    home.page.goto("/")
    home.press("Delete")
    tab.click(tab.advised)
    expect(tab.alert).to_contain_text("deleted")
    faults[:] = [fault for fault in faults if "404" not in fault]
    tab.audit()
    home.press("Undo")
    tab.press("Go back")
    assert tab.standing() == standing


def test_a_killed_server_is_waited_for(tab, app, faults):
    tab.begin_solo()
    tab.click(tab.advised)
    board, _, question = tab.standing()
    tab.press("Note")
    tab.dialog.get_by_role("textbox").fill("The lamp goes out.")
    lost = tab.alert.filter(has_text="connection")
    app.kill()
    try:
        tab.button("Add it").click()
        expect(lost).to_be_visible()
        lost.hover(timeout=3000)  # so nothing covers it
        tab.audit()
    finally:
        app.start()
    expect(tab.story.get_by_text("The lamp goes out.")).to_have_count(1)
    expect(lost).to_be_hidden()
    assert tab.standing()[::2] == (board, question)
    faults[:] = [fault for fault in faults if "net::ERR_" not in fault]
