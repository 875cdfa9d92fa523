"""Ask and Watch in the page, on one card."""

from playwright.sync_api import expect


def test_ask_and_watch_answer_at_once_while_a_model_stalls(explorer):
    page = explorer.page
    # The model says nothing until it is let go, and then mangles its ids.
    page.add_init_script("window.modelMayReply = new Promise((resolve) => { window.letGo = resolve; })")
    explorer.open("#s=uk_ea/3400TH", model_replies=[{"reading": "r-2"}])
    watch, answer = explorer.part("Watch"), page.get_by_role("status", name="Ask's answer")

    def ask(words):
        page.get_by_label("Your question").fill(words)
        page.keyboard.press("Enter")
        expect(answer.get_by_role("heading", name=words)).to_be_visible()

    expect(watch).to_contain_text("Regulated river")
    expect(watch).to_contain_text("Chosen by")
    explorer.press("Do gaps weaken the record?")
    expect(page.get_by_role("status", name="Copilot's answer")).to_contain_text("lacks 262 of 52,209 days")

    explorer.press("Ask about it")
    ask("mean flow at Trenton")
    expect(answer).to_contain_text("The mean flow at Delaware River at Trenton NJ is")
    ask("and its 50-year flood?")
    answer.get_by_text("The 50-year daily-mean flood at Delaware River at Trenton NJ").first.click()
    expect(answer.get_by_text("U.S. Geological Survey").first).to_be_visible()
    expect(answer).to_contain_text("Read by the rules, with no model.")

    ask("how bad can the floods get")
    expect(answer).to_contain_text("The 100-year daily-mean flood at Thames at Kingston is")
    page.evaluate("letGo()")
    expect(answer).to_contain_text("was refused")
    expect(answer).to_contain_text("The 100-year daily-mean flood at Thames at Kingston is")

    ask("<b>What fish live here?</b>")
    explorer.press("What are the low flows?")
    expect(answer).to_contain_text("7Q10")

    ask("I need to size a culvert for the 100-year flood")
    explorer.press("Take this to Study")
    expect(explorer.panel).to_contain_text("I need to size a culvert for the 100-year flood")
    assert explorer.errors == []
