import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { CreditsPage } from "./pages/credits.tsx";
import { HomePage } from "./pages/home.tsx";
import { NotFoundPage } from "./pages/not-found.tsx";
import { RulesPage } from "./pages/rules.tsx";
import { TablePage } from "./pages/table.tsx";

render(
  <LocationProvider>
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/t/:code" component={TablePage} />
      <Route path="/rules/:game" component={RulesPage} />
      <Route path="/credits" component={CreditsPage} />
      <Route default component={NotFoundPage} />
    </Router>
  </LocationProvider>,
  document.body,
);
