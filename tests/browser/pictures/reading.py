"""Handing a picture to the page."""


def choose(app, file):
    app.page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "picture", "mimeType": "image/png", "buffer": file}
    )


def read(app, file):
    """What the Board box holds once the page has read the picture."""
    choose(app, file)
    app.page.wait_for_function("() => document.body.dataset.state !== 'reading'")
    return app.board.input_value()
