//! Orders the functions of a WebAssembly module so that like ones stand together.
//!
//! A zip finds repeats only within 32 KB, and generic Rust compiles to many near copies that lie far apart.

mod likeness;

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// The same module, with its own functions in another order.
pub fn arrange(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = likeness::order(&bodies);
    let mut numbers: Vec<u32> = (0..imported).chain(order.iter().map(|_| 0)).collect();
    for (number, &function) in (imported..).zip(&order) {
        numbers[imported as usize + function] = number;
    }
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let arranged = module.finish();
    wasmparser::validate(&arranged)?;
    Ok(arranged)
}

struct Renumbering {
    /// The module's own functions by their old places, in the new order.
    order: Vec<usize>,
    /// The new number of each function, imported ones too.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(&mut self, out: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            out.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.clone().into_iter().try_for_each(|function| self.parse_function_body(out, bodies[function].clone()))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    /// A module whose functions each repeat one constant, then call one function. It exports the last.
    fn module(functions: &[(i64, u32)], exported: u32) -> Vec<u8> {
        let (mut types, mut declared) = (TypeSection::new(), FunctionSection::new());
        let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        exports.export("start", ExportKind::Func, exported);
        for &(constant, callee) in functions {
            let mut body = Function::new([]);
            for step in 0..50 {
                body.instructions().i64_const(constant * step).drop();
            }
            body.instructions().call(callee).end();
            declared.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&declared).section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn like_functions_move_together_and_calls_follow_them() {
        let (one, other) = (1_234_567, 9_876_543_211);
        let scattered = module(&[(one, 1), (other, 2), (one, 3), (other, 0)], 1);
        assert_eq!(arrange(&scattered).unwrap(), module(&[(one, 2), (one, 3), (other, 1), (other, 0)], 2));
    }
}
