import "../views/base.css"
import "../views/page.css"
import "../views/desk/archives/archives.css"
import "../views/labelling/form/form.css"
import "../views/labelling/workspace.css"

import { followSettings } from "../settings/settings"
import { Workspace } from "../views/labelling/workspace"

void followSettings()

export default Workspace
