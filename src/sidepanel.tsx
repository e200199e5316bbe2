import "./views/base.css"
import "./views/desk/archives/archives.css"
import "./views/desk/desk.css"
import "./views/desk/list/list.css"
import "./views/desk/row/row.css"
import "./views/desk/row/details.css"

import { followSettings } from "./settings/settings"
import { Desk } from "./views/desk/desk"
import { followStories } from "./views/desk/stories"

// Settings first, or a score could flash by in labelling mode.
void followSettings().then(followStories)

export default Desk
