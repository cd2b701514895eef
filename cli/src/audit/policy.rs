//! Which findings fail a run: `--fail-on` and `--baseline`.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use url::Url;
use viceversa_core::report::{Finding, Outcome, Report, SCHEMA, Severity, Verdict};
use viceversa_core::t;

use crate::arguments::Output;
use crate::input;
use crate::status::Status;

/// A finding's URL, relation, check and cause.
type Identity = (Url, String, String, String);

pub struct Policy {
    level: Severity,
    accepted: HashSet<Identity>,
    /// The relations that were asked for by name.
    named: Vec<String>,
}

/// As much of a report as a baseline needs, so that one can be trimmed before it is committed.
#[derive(Deserialize)]
struct AcceptedReport {
    #[serde(default)]
    schema: u32,
    url: Url,
    results: Vec<AcceptedOutcome>,
}

#[derive(Deserialize)]
struct AcceptedOutcome {
    relation: String,
    findings: Vec<AcceptedFinding>,
}

#[derive(Deserialize)]
struct AcceptedFinding {
    check: String,
    #[serde(default)]
    cause: String,
}

impl Policy {
    pub fn new(output: &Output, named: Vec<String>) -> Result<Self> {
        let accepted = match &output.baseline {
            Some(path) => baseline(&input::text(path)?)
                .with_context(|| t!("cli-baseline-malformed", path = path.display().to_string()))?,
            None => HashSet::new(),
        };
        Ok(Self { level: output.fail_on.into(), accepted, named })
    }

    pub fn accepts(&self, page: &Url, outcome: &Outcome, finding: &Finding) -> bool {
        self.accepted.contains(&(page.clone(), outcome.relation.clone(), finding.check.clone(), finding.cause.clone()))
    }

    pub fn fails(&self, page: &Url, outcome: &Outcome, finding: &Finding) -> bool {
        finding.severity >= self.level && !self.accepts(page, outcome, finding)
    }

    pub fn status(&self, report: &Report) -> Status {
        let fails =
            |outcome: &Outcome| outcome.findings.iter().any(|finding| self.fails(&report.url, outcome, finding));
        let is_decided = |outcome: &&Outcome| matches!(outcome.verdict, Verdict::Holds | Verdict::Violated);
        let decided: Vec<_> = report.results.iter().filter(is_decided).map(|outcome| &outcome.relation).collect();
        if report.results.iter().any(fails) {
            Status::Found
        } else if report.unreachable.is_some() {
            Status::CouldNotRun
        } else if decided.is_empty() || self.named.iter().any(|id| !decided.contains(&id)) {
            Status::Undecided
        } else {
            Status::Clean
        }
    }
}

/// Reads reports that stand one after another, or in an array.
fn baseline(text: &str) -> Result<HashSet<Identity>> {
    let mut accepted = HashSet::new();
    for document in serde_json::Deserializer::from_str(text).into_iter() {
        let reports = match document? {
            Value::Array(reports) => reports,
            report => vec![report],
        };
        for report in reports {
            let AcceptedReport { schema, url, results } = serde_json::from_value(report)?;
            ensure!(schema <= SCHEMA, t!("cli-schema-newer", schema = schema));
            for AcceptedOutcome { relation, findings } in results {
                accepted.extend(
                    findings.into_iter().map(|found| (url.clone(), relation.clone(), found.check, found.cause)),
                );
            }
        }
    }
    Ok(accepted)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A relation, its verdict, and perhaps a finding's severity and cause.
    type Sketch<'a> = (&'a str, &'a str, Option<(&'a str, &'a str)>);

    fn report(results: &[Sketch]) -> Report {
        let results = results.iter().map(|(relation, verdict, finding)| {
            let findings = finding.iter().map(|(severity, cause)| {
                json!({"check": "ordering", "severity": severity, "cause": cause, "summary": "", "evidence": {}})
            });
            let findings: Value = findings.collect();
            json!({"relation": relation, "verdict": verdict, "checks": {}, "findings": findings, "answer": {}})
        });
        let (results, cost) = (results.collect::<Value>(), json!({"page_loads": 1, "seconds": 1.0}));
        serde_json::from_value(json!({"schema": 1, "url": "https://a.example/", "results": results, "cost": cost}))
            .unwrap()
    }

    fn policy(level: Severity, accepted: &str, named: &[&str]) -> Policy {
        Policy { level, accepted: baseline(accepted).unwrap(), named: named.iter().map(ToString::to_string).collect() }
    }

    #[test]
    fn a_finding_fails_from_its_level_up() {
        for (severity, on_warning, on_error) in [("note", 0, 0), ("warning", 1, 0), ("error", 1, 1)] {
            let report = report(&[("a", "violated", Some((severity, "cap")))]);
            assert_eq!(policy(Severity::Warning, "", &[]).status(&report).code(), on_warning);
            assert_eq!(policy(Severity::Error, "", &[]).status(&report).code(), on_error);
        }
    }

    #[test]
    fn an_undecided_relation_counts_when_it_was_named_or_all_are() {
        let code = |named: &[&str], report: &Report| policy(Severity::Warning, "", named).status(report).code();
        let mixed = report(&[("a", "holds", None), ("b", "inconclusive", None)]);
        assert_eq!([code(&[], &mixed), code(&["a"], &mixed), code(&["a", "b"], &mixed)], [0, 0, 3]);
        assert_eq!(code(&[], &report(&[("a", "not-applicable", None)])), 3);
        assert_eq!(code(&[], &report(&[])), 3);
        assert_eq!(code(&[], &Report { unreachable: Some("refused".into()), ..report(&[]) }), 2);
    }

    #[test]
    fn a_baseline_accepts_only_the_same_cause_on_the_same_page() {
        let known = report(&[("a", "violated", Some(("error", "cap")))]);
        let (line, array) = (serde_json::to_string(&known).unwrap(), serde_json::to_string_pretty(&[&known]).unwrap());
        for saved in [format!("{line}\n{line}\n"), array] {
            let policy = policy(Severity::Warning, &saved, &[]);
            assert_eq!(policy.status(&known), Status::Clean);
            assert_eq!(policy.status(&report(&[("a", "violated", Some(("error", "text-order")))])), Status::Found);
            assert_eq!(
                policy.status(&Report { url: "https://b.example/".parse().unwrap(), ..known.clone() }),
                Status::Found
            );
        }
    }
}
