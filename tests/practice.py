"""Doing an exercise as a learner does, in a browser tab."""


class Exercise:
    def __init__(self, tab, name):
        self.tab = tab
        self.box = tab.locator(".chilpan-exercise", has=tab.locator(f"form[data-name='{name}']"))
        self.box.scroll_into_view_if_needed()
        self.editor, self.status = self.box.get_by_role("textbox"), self.box.get_by_role("status")
        self.editor.wait_for()

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.tab.keyboard.insert_text(code)

    def check(self, code=None):
        """What the status says in the end."""
        if code is not None:
            self.write(code)
        self.box.locator("button").first.click()
        return self.verdict()

    def verdict(self):
        self.box.locator("[role=status][data-state$=solved]").wait_for(timeout=180_000)
        return self.status.inner_text()


class Example(Exercise):
    """Opens the editor of the example in this box."""

    def __init__(self, tab, box):
        self.tab, self.box = tab, box
        self.editor, self.status = box.get_by_role("textbox"), box.get_by_role("status")
        box.locator(".chilpan-edit").click()
        self.editor.wait_for()

    def run(self, code=None):
        """What the status says in the end, below its heading."""
        if code is not None:
            self.write(code)
        self.box.locator("form button").first.click()
        self.box.locator("[data-state=ran], [data-state=unsolved]").wait_for(timeout=180_000)
        return self.status.inner_text().partition("\n")[2].strip()
